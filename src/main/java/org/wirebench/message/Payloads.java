package org.wirebench.message;

import java.util.List;
import java.util.stream.Stream;
import org.wirebench.Names;

/** The built-in payloads. */
public final class Payloads {
    /** Seeds every pool. */
    public static final long SEED = 20150801;

    public static final Payload SIX_FIELD = new SixFieldPayload("six-field");

    /** The same messages through generated bindings, to be held against the hand-written adapters. */
    public static final Payload SIX_FIELD_GENERATED = new SixFieldPayload("six-field-generated");

    private Payloads() {}

    public static List<Payload> all() {
        return Stream.<List<Payload>>of(
                        List.of(SIX_FIELD, SIX_FIELD_GENERATED),
                        FlatPayloads.fieldCounts(),
                        FlatPayloads.valueTypes(),
                        List.of(BlogUser.PAYLOAD, GameScene.PAYLOAD, MediaContent.PAYLOAD),
                        List.of(
                                new StructPayload("struct-small", 20, 40, 80, 15),
                                new StructPayload("struct-medium", 100, 130, 50, 30),
                                new StructPayload("struct-large", 200, 200, 100, 50)))
                .flatMap(List::stream)
                .toList();
    }

    public static Payload byId(String id) {
        return all().stream()
                .filter(payload -> payload.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "payload", id, all().stream().map(Payload::id).toList()));
    }
}
