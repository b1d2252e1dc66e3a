package org.wirebench.codec.mongo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bson.BsonDocument;
import org.bson.RawBsonDocument;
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

class MongoCodecIT {
    private static final List<CodecProvider> PROVIDERS = MongoProviders.further();

    @TempDir
    Path folder;

    @Test
    void holdsEveryShape() throws IOException {
        for (Payload payload : TestShapes.all()) {
            assertThat(Outcomes.of(payload, PROVIDERS, folder.resolve(payload.id())))
                    .as(payload.id())
                    .isEqualTo(Map.of("mongo-bson", "ok"));
        }
    }

    @Test
    void holdsAStructTooWideForOneMethod() throws IOException {
        List<Shape.Field> fields = IntStream.range(0, 150)
                .mapToObj(i -> new Shape.Field("f" + i, Shape.Scalar.INT32))
                .toList();
        Payload payload = TestShapes.payload("wide", new Shape.Struct("Wide", fields));
        assertThat(Outcomes.of(payload, PROVIDERS, folder)).isEqualTo(Map.of("mongo-bson", "ok"));
    }

    @Test
    void refusesNulInAName() throws IOException {
        Payload payload = TestShapes.payload("nul", TestShapes.struct("Nul", "a\0", Shape.Scalar.INT32));
        assertThat(Outcomes.of(payload, PROVIDERS, folder))
                .isEqualTo(Map.of("mongo-bson", "unsupported: a\0: a BSON name cannot hold NUL"));
    }

    @Test
    void skipsUnknownFieldsAndWritesWhatTheDriverReads() throws Exception {
        Shape level = Shape.Struct.tuple("Level", List.of(Shape.Scalar.TEXT, Shape.Scalar.DOUBLE));
        Payload payload =
                TestShapes.payload("quote", TestShapes.struct("Quote", "order-id", Shape.Scalar.INT32, "bid", level));
        try (BoundPayload bound = CodecClassPath.bundled().bind(payload, PROVIDERS, folder)) {
            RawBsonDocument newer = RawBsonDocument.parse("{bid: ['a', 1.5, 3], extra: {x: [1]}, 'order-id': 7}");
            assertThat(rewrite(bound.fit(PROVIDERS.get(0)).support(), newer))
                    .isEqualTo(BsonDocument.parse("{'order-id': 7, bid: ['a', 1.5]}"));
        }
    }

    private static <M> BsonDocument rewrite(Support.Supported<M> support, RawBsonDocument document) throws Exception {
        try (Codec<M> codec = support.factory().call()) {
            ByteBuffer bytes = document.getByteBuffer().asNIO();
            codec.load(ByteBuffer.allocateDirect(bytes.remaining()).put(bytes).flip());
            codec.encode(codec.decode());
            return new RawBsonDocument(codec.toByteArray());
        }
    }
}
