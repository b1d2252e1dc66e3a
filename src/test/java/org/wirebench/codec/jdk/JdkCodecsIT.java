package org.wirebench.codec.jdk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

class JdkCodecsIT {
    private static final List<CodecProvider> PROVIDERS = Stream.concat(
                    JdkProviders.core().stream(), JdkProviders.further().stream())
            .toList();
    private static final Map<String, String> ALL_OK =
            Map.of("externalizable", "ok", "externalizable-cbytes", "ok", "java-serializable", "ok");

    @TempDir
    Path folder;

    @Test
    void holdEveryShape() throws IOException {
        for (Payload payload : TestShapes.all()) {
            assertThat(Outcomes.of(payload, PROVIDERS, folder.resolve(payload.id())))
                    .as(payload.id())
                    .isEqualTo(ALL_OK);
        }
    }

    @Test
    void holdTextThatWriteUtfCannot() throws IOException {
        Payload payload = new StoredPayload(
                "long-text",
                TestShapes.struct("Note", "text", Shape.Scalar.TEXT),
                Stream.of("\u20AC".repeat(21_845), "\u20AC".repeat(21_846), "\uFFFF", "")
                        .map(text -> Map.<String, Object>of("text", text))
                        .toList());
        assertThat(Outcomes.of(payload, PROVIDERS, folder)).isEqualTo(ALL_OK);
    }

    @Test
    void generatedClassWritesTheHandWrittenBytesButForClassNames() throws Exception {
        assertThat(withoutClassNames(Payloads.SIX_FIELD_GENERATED)).isEqualTo(withoutClassNames(Payloads.SIX_FIELD));
    }

    private String withoutClassNames(Payload payload) throws Exception {
        try (BoundPayload bound = CodecClassPath.bundled().bind(payload, PROVIDERS.subList(0, 1), folder)) {
            byte[] bytes = encode(bound.fit(PROVIDERS.get(0)).support());
            return new String(bytes, ISO_8859_1).replaceAll("(?s)\0.(org|gen)\\.[\\w.]+", "NAME");
        }
    }

    private static <M> byte[] encode(Support.Supported<M> support) throws Exception {
        Payload values = Payloads.SIX_FIELD;
        try (Codec<M> codec = support.factory().call()) {
            codec.encode(new MessageMapper<>(values.shape(), support.messageClass())
                    .toMessage(values.pool(1).get(0)));
            return codec.toByteArray();
        }
    }
}
