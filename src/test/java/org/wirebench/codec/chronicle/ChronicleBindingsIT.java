package org.wirebench.codec.chronicle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.codec.TestShapes.struct;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wirebench.Measures;
import org.wirebench.codec.Codec;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.Support;
import org.wirebench.codec.TestShapes;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.Shape;
import org.wirebench.message.Shape.ListOf;
import org.wirebench.message.Shape.MapOf;
import org.wirebench.message.Shape.OptionalOf;
import org.wirebench.message.Shape.Scalar;
import org.wirebench.message.Shape.Struct;

class ChronicleBindingsIT {
    private static final List<CodecProvider> ALL = Stream.concat(
                    ChronicleProviders.core().stream(), ChronicleProviders.further().stream())
            // There Chronicle walks the classes, and none of our code is at work.
            .filter(provider -> !provider.id().equals("binary-wire-marshallable"))
            .toList();
    private static final Struct LEG = struct("Leg", "id", Scalar.INT32, "venue", Scalar.TEXT);

    @TempDir
    Path tmp;

    static List<Payload> payloads() {
        Struct tuple = Struct.tuple(
                "Row", List.of(LEG, new OptionalOf(Scalar.BOOL), new ListOf(Scalar.INT8), new MapOf(Scalar.BYTES)));
        Shape deep = Scalar.INT32;
        for (int i = 0; i < 63; i++) {
            deep = i % 3 == 0 ? struct("Level" + i, "x", deep) : i % 3 == 1 ? new ListOf(deep) : new MapOf(deep);
        }
        Struct gaps = struct(
                "Gaps",
                "legs",
                new ListOf(new OptionalOf(LEG)),
                "lists",
                new ListOf(new OptionalOf(new ListOf(Scalar.TEXT))),
                "empties",
                new ListOf(struct("Empty")),
                "words",
                new ListOf(new OptionalOf(Scalar.TEXT)),
                "rows",
                new ListOf(tuple),
                "deep",
                deep,
                "last",
                Scalar.INT32);
        return Stream.concat(TestShapes.all().stream(), Stream.of(TestShapes.payload("gaps", gaps)))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("payloads")
    void everyCodecHoldsEveryShape(Payload payload) throws IOException {
        assertThat(Outcomes.of(payload, ALL, tmp))
                .hasSize(13)
                .allSatisfy((id, outcome) -> assertThat(outcome).as(id).isEqualTo("ok"));
    }

    @Test
    void handWrittenAdaptersReadEachFieldAlone() throws IOException {
        assertThat(Outcomes.of(Payloads.SIX_FIELD, ChronicleProviders.core(), tmp)
                        .values())
                .containsOnly("ok");
    }

    @Test
    void generatedBindingsWriteTheHandWrittenBytes() throws Exception {
        try (BoundPayload byHand = BoundPayload.onClassPath(Payloads.SIX_FIELD);
                BoundPayload generated = CodecClassPath.bundled().bind(Payloads.SIX_FIELD_GENERATED, ALL, tmp)) {
            for (CodecProvider provider : ChronicleProviders.core()) {
                for (Map<String, Object> values : Payloads.SIX_FIELD.pool(1).subList(0, 10)) {
                    assertThat(encode(generated, support(generated, provider), values))
                            .as(provider.id())
                            .isEqualTo(encode(byHand, support(byHand, provider), values));
                }
            }
        }
    }

    @Test
    void namedWiresSkipUnknownFieldsAndDefaultMissingOnes() throws Exception {
        Payload lean = TestShapes.payload("lean", struct("Trade", "id", Scalar.INT32, "size", Scalar.INT64));
        Payload full = TestShapes.payload(
                "full",
                struct(
                        "Trade",
                        "id",
                        Scalar.INT32,
                        "note",
                        Scalar.TEXT,
                        "leg",
                        LEG,
                        "tags",
                        new ListOf(Scalar.TEXT),
                        "size",
                        Scalar.INT64));
        Map<String, Object> few = Map.of("id", 1, "size", 2L);
        Map<String, Object> many =
                Map.of("id", 1, "note", "n", "leg", Map.of("id", 3, "venue", "v"), "tags", List.of("t"), "size", 2L);
        Map<String, Object> defaulted =
                Map.of("id", 1, "note", "", "leg", Map.of("id", 0, "venue", ""), "tags", List.of(), "size", 2L);
        List<CodecProvider> named = withIds("(text|json|yaml)-wire.*|binary-wire(-fixed)?");
        try (BoundPayload older = CodecClassPath.bundled().bind(lean, named, tmp.resolve("lean"));
                BoundPayload newer = CodecClassPath.bundled().bind(full, named, tmp.resolve("full"))) {
            for (CodecProvider provider : named) {
                byte[] old = encode(older, support(older, provider), few);
                byte[] added = encode(newer, support(newer, provider), many);
                assertThat(decodeLast(older, support(older, provider), added))
                        .as(provider.id())
                        .isEqualTo(few);
                assertThat(decodeLast(newer, support(newer, provider), added, old))
                        .as(provider.id())
                        .isEqualTo(defaulted);
            }
        }
    }

    @Test
    @Measures
    void binaryLayoutsReuseTheElementsOfLists() throws Exception {
        Payload payload =
                TestShapes.payload("legs", struct("Legs", "legs", new ListOf(LEG), "hedge", new OptionalOf(LEG)));
        List<CodecProvider> binary = withIds("(binary|raw|bytes)-.*");
        try (BoundPayload bound = CodecClassPath.bundled().bind(payload, binary, tmp)) {
            for (CodecProvider provider : binary) {
                assertThat(garbagePerMessage(payload, support(bound, provider)))
                        .as(provider.id())
                        .isLessThan(1);
            }
        }
    }

    private static List<CodecProvider> withIds(String pattern) {
        return ALL.stream().filter(provider -> provider.id().matches(pattern)).toList();
    }

    private static Support.Supported<?> support(BoundPayload bound, CodecProvider provider) {
        return bound.fit(provider).support();
    }

    private static <M> byte[] encode(BoundPayload bound, Support.Supported<M> support, Map<String, Object> values)
            throws Exception {
        try (Codec<M> codec = support.factory().call()) {
            codec.encode(new MessageMapper<>(bound.payload().shape(), support.messageClass()).toMessage(values));
            return codec.toByteArray();
        }
    }

    private static <M> Map<String, Object> decodeLast(
            BoundPayload bound, Support.Supported<M> support, byte[]... messages) throws Exception {
        try (Codec<M> codec = support.factory().call()) {
            M decoded = null;
            for (byte[] message : messages) {
                codec.load(ByteBuffer.wrap(message));
                decoded = codec.decode();
            }
            return new MessageMapper<>(bound.payload().shape(), support.messageClass()).toValues(decoded);
        }
    }

    private static <M> double garbagePerMessage(Payload payload, Support.Supported<M> support) throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        MessageMapper<M> mapper = new MessageMapper<>(payload.shape(), support.messageClass());
        List<M> messages = payload.pool(1).stream().map(mapper::toMessage).toList();
        long least = Long.MAX_VALUE;
        try (Codec<M> codec = support.factory().call()) {
            // Garbage that comes with each message is in every pass. What a fresh JVM makes while it warms up is not.
            for (int pass = 0; pass < 50; pass++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < messages.size(); i++) {
                    codec.encode(messages.get(i));
                    codec.decode();
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
        }
        return (double) least / messages.size();
    }
}
