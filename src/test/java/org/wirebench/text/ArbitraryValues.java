package org.wirebench.text;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Seeded, awkward values for property tests. */
public final class ArbitraryValues {
    private ArbitraryValues() {}

    public static Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                Arbitraries.of(
                        "",
                        " ",
                        "true",
                        "NO",
                        "null",
                        "~",
                        "0755",
                        "1.10",
                        "1e3",
                        "NaN",
                        "a: b",
                        "# c",
                        "- x",
                        "---",
                        "<<",
                        "it's \"so\"",
                        "a\\b",
                        "line\nbreak",
                        "\uD83D\uDE80",
                        "2026-03-01",
                        "Hello World!",
                        "[",
                        "!tag",
                        "*a"),
                Arbitraries.strings().ofMaxLength(12),
                Arbitraries.strings().ascii().ofMaxLength(12));
    }

    public static Arbitrary<Double> doubles() {
        return Arbitraries.oneOf(
                Arbitraries.longs().map(bits -> Double.longBitsToDouble(bits * 0x9E3779B97F4A7C15L)),
                Arbitraries.integers().map(cents -> cents / 100.0),
                Arbitraries.of(
                        -0.0,
                        1 / 3000.0,
                        Double.parseDouble("1e23"),
                        Double.MIN_VALUE,
                        Double.MAX_VALUE,
                        Double.NaN,
                        Double.NEGATIVE_INFINITY));
    }

    public static Arbitrary<Value> mappings(int depth) {
        return Combinators.combine(texts(), any(depth))
                .as(Value.Entry::new)
                .list()
                .uniqueElements(Value.Entry::key)
                .ofMaxSize(5)
                .map(Value.Mapping::new);
    }

    private static Arbitrary<Value> any(int depth) {
        Arbitrary<Value> scalars = Arbitraries.oneOf(
                Arbitraries.of(Value.NULL, new Value.Bool(true), new Value.Bool(false)),
                Arbitraries.longs().map(Value.Int::new),
                doubles().map(Value.Real::new),
                texts().map(Value.Text::new),
                Arbitraries.bytes().array(byte[].class).ofMaxSize(6).map(Value.Binary::of));
        if (depth == 0) {
            return scalars;
        }
        return Arbitraries.oneOf(
                scalars,
                any(depth - 1).list().ofMaxSize(4).map(Value.Sequence::new),
                mappings(depth - 1),
                mappings(depth - 1).map(fields -> new Value.Typed("org.example.Outer$Inner", fields)));
    }
}
