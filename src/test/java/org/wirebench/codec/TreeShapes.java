package org.wirebench.codec;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.fork.Verifier;
import org.wirebench.message.Payload;
import org.wirebench.message.SeededValues;
import org.wirebench.message.Shape;
import org.wirebench.message.StoredPayload;

/** {@link TestShapes}, and more that strains the formats that carry names and nest freely. */
public final class TreeShapes {
    private TreeShapes() {}

    public static List<Payload> all() {
        List<Payload> all = new ArrayList<>(TestShapes.all());
        all.addAll(List.of(
                wideAndDeep(),
                edges(),
                TestShapes.payload(
                        "pair", Shape.Struct.tuple("Pair", List.of(Shape.Scalar.TEXT, Shape.Scalar.INT32)))));
        return all;
    }

    /** The bytes that one codec writes for one message. */
    public static byte[] encode(CodecProvider provider, Shape.Struct shape, Map<String, Object> values, Path folder)
            throws Exception {
        try (BoundPayload bound = CodecClassPath.bundled()
                .bind(new StoredPayload("one", shape, List.of(values)), List.of(provider), folder)) {
            return new Verifier<>(bound.fit(provider)).encode(values);
        }
    }

    private static Payload wideAndDeep() {
        Shape deep = Shape.Scalar.INT32;
        for (int level = 0; level < 31; level++) {
            deep = new Shape.MapOf(new Shape.ListOf(deep));
        }
        List<Shape.Field> fields = new ArrayList<>(List.of(new Shape.Field("deep", deep)));
        for (int i = 0; i < 250; i++) {
            fields.add(new Shape.Field("f" + i, new Shape.OptionalOf(Shape.Scalar.INT64)));
        }
        Shape.Struct shape = new Shape.Struct("Wide", fields);
        return new StoredPayload("wide-and-deep", shape, List.of(new SeededValues(1).message(shape)));
    }

    private static Payload edges() {
        Shape text = new Shape.OptionalOf(Shape.Scalar.TEXT);
        Shape.Struct shape = TestShapes.struct(
                "Edges",
                "text",
                text,
                "bytes",
                Shape.Scalar.BYTES,
                "rows",
                new Shape.ListOf(new Shape.OptionalOf(new Shape.ListOf(text))),
                "keys",
                new Shape.MapOf(text),
                "blanks",
                new Shape.ListOf(new Shape.OptionalOf(TestShapes.struct("Blank", "note", text))));
        List<String> texts = Arrays.asList(
                null,
                null,
                "",
                " ",
                " a ",
                "null",
                "NO",
                "12",
                "<<",
                "a: b",
                "<&>\"",
                "a\r\nb",
                "\u00E9",
                "2020-01-02T03:04:05.000Z",
                null);
        Map<String, Object> keys = new LinkedHashMap<>();
        texts.forEach(value -> keys.put(value == null ? "none" : value, value));
        return new StoredPayload(
                "edges",
                shape,
                Stream.of("", " ", "null")
                        .map(value -> Map.<String, Object>of(
                                "text",
                                value,
                                "bytes",
                                new byte[0],
                                "rows",
                                Arrays.asList(List.of(), null, texts, List.of(""), null),
                                "keys",
                                keys,
                                "blanks",
                                Arrays.asList(Collections.singletonMap("note", null), null, Map.of("note", ""))))
                        .toList());
    }
}
