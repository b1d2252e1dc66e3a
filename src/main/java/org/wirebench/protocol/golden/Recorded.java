package org.wirebench.protocol.golden;

import org.wirebench.protocol.value.Call;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.value.Snapshot;
import org.wirebench.text.Document;
import org.wirebench.text.Value;

/** A message before it is scrubbed. The snapshot tells which parts of {@code body} are maps, and which have no order. */
record Recorded(String type, Value body, Snapshot snapshot) {
    static Recorded of(Object message, Snapshot snapshot) {
        return new Recorded(
                message instanceof Call call
                        ? call.name()
                        : Recording.kindOf(message).getSimpleName(),
                snapshot.value(),
                snapshot);
    }

    Recorded with(Value changed) {
        return new Recorded(type, changed, snapshot);
    }

    Script.Message as(Script.Direction direction, boolean metaData) {
        return new Script.Message(direction, type, new Document(metaData, body));
    }
}
