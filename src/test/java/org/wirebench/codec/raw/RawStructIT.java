package org.wirebench.codec.raw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wirebench.codec.Codec;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.Support;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;

class RawStructIT {
    @TempDir
    Path tmp;

    @ParameterizedTest
    @MethodSource("org.wirebench.codec.TestShapes#all")
    void holdsEveryShape(Payload payload) throws IOException {
        assertThat(Outcomes.of(payload, RawProviders.further(), tmp)).isEqualTo(Map.of("raw-struct", "ok"));
    }

    @Test
    void putsTheWidestFieldsFirstAndTextLast() throws Exception {
        try (BoundPayload bound = CodecClassPath.bundled().bind(Payloads.SIX_FIELD, RawProviders.further(), tmp)) {
            byte[] bytes = sampleBytes(bound.fit(RawProviders.further().get(0)).support());
            assertThat(HexFormat.of().formatHex(bytes))
                    .isEqualTo("0000000000489340" + "d202964900000000" + "7b000000" + "01" + "01" + "0c000000"
                            + "48656c6c6f20576f726c6421");
        }
    }

    @Test
    void keepsTextOfAnyWidth() {
        RawBuffer buffer = new RawBuffer();
        List<String> texts = List.of("", "caf\u00E9", "\u20AC".repeat(500), "\uD83D alone", "x");
        texts.forEach(buffer::putText);
        StringBuilder reused = new StringBuilder();
        texts.forEach(text -> assertThat(buffer.getText(reused).toString()).isEqualTo(text));
        buffer.rewind();
        texts.forEach(text -> assertThat(buffer.getText()).isEqualTo(text));
    }

    private static <M> byte[] sampleBytes(Support.Supported<M> support) throws Exception {
        try (Codec<M> codec = support.factory().call()) {
            codec.encode(new MessageMapper<>(Payloads.SIX_FIELD.shape(), support.messageClass())
                    .toMessage(Payloads.SIX_FIELD.sample()));
            return codec.toByteArray();
        }
    }
}
