package org.wirebench.protocol.wire;

import org.jspecify.annotations.Nullable;

/** A message could not be written to a wire, or read back from it as it was. The reason may quote what the message holds. */
public final class WireException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String place;

    public WireException(String place, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.place = place;
    }

    /** The field and the wire, without the reason. */
    public String place() {
        return place;
    }
}
