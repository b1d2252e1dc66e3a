package org.wirebench.message;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The payloads that vary one thing: how many fields there are, or what type ten values have. */
final class FlatPayloads {
    private static final List<Integer> DIGITS = List.of(8, 8, 8, 8, 8, 8, 8, 13, 15, 15);
    private static final int MOST_INT32_DIGITS = 9;

    private FlatPayloads() {}

    static List<Payload> fieldCounts() {
        return List.of(
                integers("fields-1", "One integer, msgid", List.of("msgid")),
                integers("fields-2", "Two integers", shuffled(2)),
                integers("fields-50", "Fifty integers, in shuffled order", shuffled(50)));
    }

    static List<Payload> valueTypes() {
        return List.of(
                tenFields(
                        "ints",
                        "Ten integers of 8 to 15 digits",
                        FlatPayloads::width,
                        (draws, digits) -> Values.number(width(digits), draws.digits(digits))),
                tenFields(
                        "doubles", "Ten decimals of 8 to 15 digits", digits -> Shape.Scalar.DOUBLE, FlatPayloads::real),
                tenFields("strings", "Those decimals as text", digits -> Shape.Scalar.TEXT, SizedValues::decimal),
                oneList("int-array", "Those integers in one list", Shape.Scalar.INT64, SizedValues::digits),
                oneList("double-array", "Those decimals in one list", Shape.Scalar.DOUBLE, FlatPayloads::real));
    }

    private static Shape.Scalar width(int digits) {
        return digits > MOST_INT32_DIGITS ? Shape.Scalar.INT64 : Shape.Scalar.INT32;
    }

    private static Object real(SizedValues draws, int digits) {
        return Double.valueOf(draws.decimal(digits));
    }

    // field_1 is the one that is read alone. It goes in the middle, where a scan costs what it does on average.
    private static List<String> shuffled(int count) {
        List<String> names = new ArrayList<>();
        IntStream.rangeClosed(2, count).forEach(i -> names.add("field_" + i));
        Collections.shuffle(names, new Random(count));
        names.add(count / 2, KeyField.USUAL);
        return names;
    }

    private static Payload integers(String id, String summary, List<String> names) {
        Shape.Struct shape = new Shape.Struct(
                "Fields",
                names.stream()
                        .map(name -> new Shape.Field(name, Shape.Scalar.INT32))
                        .toList());
        return new SeededPayload(
                id, summary, shape, draws -> SizedValues.times(names.size(), () -> draws.between(1, 1_000_000)));
    }

    private static Payload tenFields(String id, String summary, Function<Integer, Shape> type, Value value) {
        List<Shape.Field> fields = IntStream.range(0, DIGITS.size())
                .mapToObj(i -> new Shape.Field("field" + (i + 1), type.apply(DIGITS.get(i))))
                .toList();
        return new SeededPayload(id, summary, new Shape.Struct("Ten", fields), draws -> ten(draws, value));
    }

    private static Payload oneList(String id, String summary, Shape element, Value value) {
        Shape.Struct shape = new Shape.Struct("Ten", List.of(new Shape.Field("field1", new Shape.ListOf(element))));
        return new SeededPayload(id, summary, shape, draws -> List.of(ten(draws, value)));
    }

    private static List<Object> ten(SizedValues draws, Value value) {
        return DIGITS.stream().map(digits -> value.draw(draws, digits)).toList();
    }

    private interface Value {
        Object draw(SizedValues draws, int digits);
    }
}
