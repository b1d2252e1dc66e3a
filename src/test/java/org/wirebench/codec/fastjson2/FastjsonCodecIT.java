package org.wirebench.codec.fastjson2;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.codec.Codec;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.Support;
import org.wirebench.codec.TestShapes;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;

class FastjsonCodecIT {
    private static final List<CodecProvider> PROVIDERS = FastjsonProviders.further();

    @TempDir
    Path folder;

    @Test
    void holdsEveryShapeButAnEmptyName() throws IOException {
        for (Payload payload : TestShapes.all()) {
            String expected = payload.equals(TestShapes.AWKWARD_NAMES)
                    ? "unsupported: \"\": fastjson2 takes an empty name to mean the Java field's own"
                    : "ok";
            assertThat(outcome(payload)).as(payload.id()).isEqualTo(expected);
        }
    }

    @Test
    void refusesANameThatTheLibraryWouldNotEscape() throws IOException {
        String outcome = outcome(TestShapes.payload("quote", TestShapes.struct("Odd", "a\"b", Shape.Scalar.INT32)));
        assertThat(outcome).startsWith("unsupported: a\"b: ");
    }

    @Test
    void losesAFieldWhoseNameIsNotAsciiAsItsCaveatSays() throws IOException {
        String outcome =
                outcome(TestShapes.payload("size", TestShapes.struct("Odd", "gr\u00F6\u00DFe", Shape.Scalar.INT32)));
        assertThat(outcome).matches("lossy: .* lost too under this field's name, which is not ASCII");
    }

    @Test
    void skipsUnknownFieldsAndWritesExactNamesInOrder() throws Exception {
        Shape level = Shape.Struct.tuple("Level", List.of(Shape.Scalar.TEXT, Shape.Scalar.DOUBLE));
        Payload payload = TestShapes.payload(
                "names",
                TestShapes.struct("Quote", "p", Shape.Scalar.INT8, "P", Shape.Scalar.BYTES, "best-bid", level));
        try (BoundPayload bound = CodecClassPath.bundled().bind(payload, PROVIDERS, folder)) {
            assertThat(rewrite(
                            bound.fit(PROVIDERS.get(0)).support(),
                            "{\"best-bid\":[\"a\",1.5],\"extra\":{\"x\":[1]},\"P\":\"AQID\",\"p\":7}"))
                    .isEqualTo("{\"p\":7,\"P\":\"AQID\",\"best-bid\":[\"a\",1.5]}");
        }
    }

    private String outcome(Payload payload) throws IOException {
        return Outcomes.of(payload, PROVIDERS, folder.resolve(payload.id())).get("fastjson2");
    }

    private static <M> String rewrite(Support.Supported<M> support, String json) throws Exception {
        try (Codec<M> codec = support.factory().call()) {
            byte[] bytes = json.getBytes(UTF_8);
            codec.load(ByteBuffer.allocateDirect(bytes.length).put(bytes).flip());
            codec.encode(codec.decode());
            return new String(codec.toByteArray(), UTF_8);
        }
    }
}
