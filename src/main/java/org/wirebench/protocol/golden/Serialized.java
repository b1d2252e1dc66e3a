package org.wirebench.protocol.golden;

import java.util.List;
import java.util.Optional;
import org.wirebench.protocol.value.ShownBytes;
import org.wirebench.protocol.value.Snapshot;
import org.wirebench.protocol.value.ToJava;
import org.wirebench.protocol.value.WrittenCall;
import org.wirebench.text.HexDump;
import org.wirebench.text.JsonText;
import org.wirebench.text.Value;

/** A message as it was when it was recorded, and the bytes that a serializer made of it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Serialized(Serializer serializer, Recorded message, byte[] bytes) {
    /** What paths apply to, and what a golden file shows: the values of JSON, and nothing of other bytes. */
    Recorded content() {
        Value value = json().map(JsonText::value).orElse(Value.NULL);
        return new Recorded(message.type(), value, Snapshot.ofPlain(value));
    }

    Optional<JsonText> json() {
        return ShownBytes.textOf(bytes).flatMap(JsonText::of);
    }

    /** {@code scrubbed} is the body of {@link #content} with its placeholders. */
    ShownBytes shown(Value scrubbed) {
        return json().map(json -> new ShownBytes(ShownBytes.JSON, json.with(scrubbed)))
                .or(() -> ShownBytes.textOf(bytes).map(text -> new ShownBytes(ShownBytes.TEXT, text)))
                .orElseGet(() -> new ShownBytes(ShownBytes.HEX, HexDump.of(bytes)));
    }

    /** The same message with other values. Throws {@link IllegalArgumentException} if it cannot have them. */
    Serialized with(Value body) {
        ToJava toJava = Recording.reader(List.copyOf(message.snapshot().classes()), (value, type) -> value);
        Object changed = serializer.carriesCalls()
                ? WrittenCall.toCall(serializer.type(), body, toJava)
                : toJava.message(message.type(), body, serializer.type());
        return new Serialized(
                serializer, Recorded.of(changed, Recording.SNAPSHOTS.series().of(changed)), serializer.encode(changed));
    }
}
