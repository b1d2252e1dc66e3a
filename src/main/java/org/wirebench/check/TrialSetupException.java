package org.wirebench.check;

/** A trial cannot be set up, so it says nothing about the library. */
final class TrialSetupException extends Exception {
    private static final long serialVersionUID = 1L;

    TrialSetupException(String reason) {
        super(reason);
    }
}
