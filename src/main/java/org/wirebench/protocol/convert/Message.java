package org.wirebench.protocol.convert;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.wirebench.text.Value;

/**
 * A document on its way through.
 *
 * @param original its bytes without the prefix, unless they were text
 */
record Message(boolean metaData, Value body, Kind kind, Optional<ByteBuffer> original) {
    enum Kind {
        TEXT,
        BINARY,
        RAW
    }

    static Message ofText(boolean metaData, Value body) {
        return new Message(metaData, body, Kind.TEXT, Optional.empty());
    }
}
