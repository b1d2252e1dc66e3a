package org.wirebench.codec.registry;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Recognises code that was compiled against another version of a library than the one that it meets. */
public final class LinkFailure {
    private static final int DEEPEST_CAUSE = 20;

    private LinkFailure() {}

    /** A row's reason, if {@code thrown} or one of its causes is such a failure. */
    public static Optional<String> in(Throwable thrown) {
        return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST_CAUSE)
                .filter(LinkFailure::isMismatch)
                .findFirst()
                .map(error -> "it cannot link with the library versions on its class path: " + error);
    }

    private static boolean isMismatch(Throwable thrown) {
        return thrown instanceof IncompatibleClassChangeError
                || thrown instanceof VerifyError
                || thrown instanceof UnsupportedClassVersionError
                // It is also thrown for a class whose initialiser failed earlier.
                || (thrown instanceof NoClassDefFoundError && thrown.getCause() instanceof ClassNotFoundException);
    }
}
