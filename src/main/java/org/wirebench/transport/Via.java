package org.wirebench.transport;

import org.wirebench.Choice;
import org.wirebench.Names;

/** The transports, as {@code --via} names them. */
public enum Via implements Choice {
    MEMORY("The bytes stay in the codec's own buffer"),
    FILE("Written to a file and read back; --fsync forces each write to disk"),
    TCP("To an echo peer on loopback, which decodes and encodes again, and back"),
    ZEROMQ("The same over JeroMQ's REQ and REP sockets");

    private final String summary;

    Via(String summary) {
        this.summary = summary;
    }

    public static Via byId(String id) {
        return Names.choose("transport", id, values());
    }

    public String summary() {
        return summary;
    }

    public boolean hasPeer() {
        return this == TCP || this == ZEROMQ;
    }
}
