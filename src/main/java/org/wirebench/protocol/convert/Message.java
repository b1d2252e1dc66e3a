package org.wirebench.protocol.convert;

import java.nio.ByteBuffer;
import java.util.List;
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
        // In YAML the header takes the root's only tag, so one that needs a tag becomes a list of one, as from binary.
        boolean tagged = body instanceof Value.Typed || body instanceof Value.Null || body instanceof Value.Binary;
        Value root = tagged ? new Value.Sequence(List.of(body)) : body;
        return new Message(metaData, root, Kind.TEXT, Optional.empty());
    }
}
