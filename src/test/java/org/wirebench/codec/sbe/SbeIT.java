package org.wirebench.codec.sbe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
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
import org.wirebench.message.StoredPayload;
import org.wirebench.message.Values;

class SbeIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("org.wirebench.codec.TestShapes#all")
    void holdsEveryShape(Payload payload) throws IOException {
        assertThat(Outcomes.of(payload, SbeProviders.core(), folder)).containsExactly(Map.entry("sbe", "ok"));
    }

    @Test
    void holdsNullValuesLongTextLongListsAndNamesThatTheToolDerives() throws IOException {
        Shape.Struct shape = TestShapes.struct(
                "Edges",
                "order",
                Shape.Scalar.TEXT,
                "orderId",
                new Shape.OptionalOf(Shape.Scalar.INT32),
                "count",
                new Shape.ListOf(Shape.Scalar.INT32));
        Map<String, Object> values = Map.of(
                "order", "a\u20AC\uD83D\uDE00".repeat(30_000),
                "orderId", Values.number(Shape.Scalar.INT32, Integer.MIN_VALUE),
                "count", Collections.nCopies(70_000, Values.number(Shape.Scalar.INT32, 7)));

        assertThat(Outcomes.of(new StoredPayload("edges", shape, List.of(values)), SbeProviders.core(), folder))
                .containsEntry("sbe", "ok");
    }

    @Test
    void generatedBytesAreThoseOfTheHandWrittenAdapter() throws Exception {
        List<CodecProvider> providers = SbeProviders.core();
        try (BoundPayload bound = CodecClassPath.bundled().bind(Payloads.SIX_FIELD_GENERATED, providers, folder)) {
            assertThat(sampleBytes(bound.fit(providers.get(0)).support()))
                    .isEqualTo(sampleBytes((Support.Supported<?>) SixFieldSbeCodec.support()));
        }
    }

    private static <M> byte[] sampleBytes(Support.Supported<M> support) throws Exception {
        Payload payload = Payloads.SIX_FIELD;
        try (Codec<M> codec = support.factory().call()) {
            codec.encode(new MessageMapper<>(payload.shape(), support.messageClass()).toMessage(payload.sample()));
            return codec.toByteArray();
        }
    }
}
