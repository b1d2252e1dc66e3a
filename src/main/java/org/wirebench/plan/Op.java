package org.wirebench.plan;

import org.wirebench.Choice;
import org.wirebench.Names;
import org.wirebench.transport.Via;

/** The operations, as {@code --op} names them. */
public enum Op implements Choice {
    ROUNDTRIP("Encodes a plain object, then decodes every field into a plain object"),
    ENCODE("Encodes a plain object"),
    DECODE("Decodes every field into a plain object"),
    READ_ONE("Reads one field from the bytes, by the cheapest way that the format offers; --field chooses it"),
    ENCODE_PREBUILT("Encodes the library's own message object, which was built before timing");

    private final String summary;

    Op(String summary) {
        this.summary = summary;
    }

    public static Op byId(String id) {
        return Names.choose("operation", id, values());
    }

    public String summary() {
        return summary;
    }

    /** A transport carries a message there and back, so only a round trip can use one. */
    public boolean goesWith(Via via) {
        return this == ROUNDTRIP || via == Via.MEMORY;
    }
}
