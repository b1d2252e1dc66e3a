package org.wirebench.codec.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.TestShapes;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.Shape;

class ClassEmitterIT {
    private static final List<Shape> KINDS =
            List.of(Shape.Scalar.INT64, Shape.Scalar.TEXT, new Shape.OptionalOf(Shape.Scalar.INT32));

    @Test
    void eachWalkCarriesAStructAndATupleThatTakeSeveralMethods(@TempDir Path folder) throws IOException {
        List<Shape.Field> fields = IntStream.range(0, 210)
                .mapToObj(i -> new Shape.Field("f" + i, KINDS.get(i % KINDS.size())))
                .toList();
        List<Shape.Field> withTuple = new ArrayList<>(fields);
        withTuple.add(new Shape.Field("row", new Shape.Struct("Row", fields, true)));
        Registry registry = new Registry();
        List<CodecProvider> providers = Stream.of(
                        "msgpack",
                        "mongo-bson",
                        "boon",
                        "externalizable",
                        "bytes-marshallable",
                        "raw-struct",
                        "binary-wire",
                        "flatbuffers",
                        "sbe")
                .map(registry::byId)
                .toList();

        assertThat(Outcomes.of(TestShapes.payload("wide", new Shape.Struct("Wide", withTuple)), providers, folder))
                .hasSameSizeAs(providers)
                .allSatisfy((id, outcome) -> assertThat(outcome).as(id).isEqualTo("ok"));
    }
}
