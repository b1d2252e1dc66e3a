package org.wirebench.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.StoredPayload;

/** Where Wirebench's own code fills the target, it must not charge one library for objects that it spares another. */
class ReuseIT {
    private static final Payload NESTED = new StoredPayload(
            "nested",
            TestShapes.struct(
                    "Nested",
                    "fills",
                    new Shape.ListOf(TestShapes.struct("Fill", "price", Shape.Scalar.DOUBLE)),
                    "tags",
                    new Shape.ListOf(Shape.Scalar.TEXT)),
            List.of(Map.of("fills", List.of(Map.of("price", 1.5)), "tags", List.of("a"))));

    @Test
    void nestedPartsAreReusedAndTextInAListIsNotSaidToBe(@TempDir Path folder) throws Exception {
        List<CodecProvider> providers = Stream.of(
                        "protobuf", "protobuf-schemaless", "avro", "flatbuffers", "sbe", "raw-struct")
                .map(new Registry()::byId)
                .toList();
        try (BoundPayload bound = CodecClassPath.bundled().bind(NESTED, providers, folder)) {
            for (CodecProvider provider : providers) {
                assertReuse(provider.id(), bound.fit(provider).support());
            }
        }
    }

    private static <M> void assertReuse(String id, Support.Supported<M> support) throws Exception {
        assertThat(support.traits().reusesText()).as(id).isFalse();
        try (Codec<M> codec = support.factory().call()) {
            codec.encode(new MessageMapper<>(NESTED.shape(), support.messageClass()).toMessage(NESTED.sample()));
            List<?> first = fills(codec.decode());
            Object fill = first.get(0);
            List<?> second = fills(codec.decode());

            assertThat(second).as(id).isSameAs(first).singleElement().isSameAs(fill);
        }
    }

    private static List<?> fills(Object message) throws ReflectiveOperationException {
        return (List<?>) message.getClass().getField("fills").get(message);
    }
}
