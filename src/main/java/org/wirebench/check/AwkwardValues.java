package org.wirebench.check;

import static org.wirebench.message.Shape.Scalar.BOOL;
import static org.wirebench.message.Shape.Scalar.BYTES;
import static org.wirebench.message.Shape.Scalar.DOUBLE;
import static org.wirebench.message.Shape.Scalar.FLOAT;
import static org.wirebench.message.Shape.Scalar.INT16;
import static org.wirebench.message.Shape.Scalar.INT32;
import static org.wirebench.message.Shape.Scalar.INT64;
import static org.wirebench.message.Shape.Scalar.INT8;
import static org.wirebench.message.Shape.Scalar.TEXT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wirebench.check.ValueEdit.Role;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;

/** A column of the matrix: values that are awkward in the same way. */
record AwkwardValues(Matrix.Column column, List<ValueEdit> edits) {
    // Some parsers get only one double in ten wrong, so a handful would flatter them.
    private static final int RANDOM_REALS = 98;
    private static final int PAST_A_SHORT_LENGTH = 70_000;

    static List<AwkwardValues> all() {
        return Stream.of(numbers(), nulls(), text(), others())
                .flatMap(List::stream)
                .toList();
    }

    private static List<AwkwardValues> numbers() {
        Random random = new Random(1);
        double[] precise = DoubleStream.concat(
                        DoubleStream.of(1 / 3000.0, 0.1 + 0.2),
                        DoubleStream.generate(() -> random.nextDouble() * StrictMath.pow(10, random.nextInt(-3, 7)))
                                .limit(RANDOM_REALS))
                .toArray();
        return List.of(
                of("numbers", "NaN", reals(Double.NaN)),
                of("numbers", "infinities", reals(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)),
                of("numbers", "-0.0", reals(-0.0)),
                of("numbers", "full-precision reals", reals(precise)),
                of(
                        "numbers",
                        "largest and smallest reals",
                        values(DOUBLE, Double.MAX_VALUE, -Double.MAX_VALUE, Double.MIN_NORMAL, Double.MIN_VALUE),
                        values(FLOAT, Float.MAX_VALUE, -Float.MAX_VALUE, Float.MIN_NORMAL, Float.MIN_VALUE)),
                of("numbers", "extreme longs", values(INT64, Long.MIN_VALUE, Long.MAX_VALUE, (1L << 53) + 1)),
                of(
                        "numbers",
                        "extreme ints, shorts, bytes",
                        values(INT32, Integer.MIN_VALUE, Integer.MAX_VALUE),
                        values(INT16, Short.MIN_VALUE, Short.MAX_VALUE),
                        values(INT8, Byte.MIN_VALUE, Byte.MAX_VALUE)));
    }

    private static List<AwkwardValues> nulls() {
        return List.of(
                of("null", "null number or boolean", absent(Role.FIELD, AwkwardValues::isPrimitive)),
                of("null", "null text", absent(Role.FIELD, shape -> shape == TEXT)),
                of("null", "null enum", absent(Role.FIELD, Shape.Enumeration.class::isInstance)),
                of(
                        "null",
                        "null record or collection",
                        absent(Role.FIELD, Shape.Struct.class::isInstance),
                        absent(Role.FIELD, Shape.ListOf.class::isInstance),
                        absent(Role.FIELD, shape -> shape instanceof Shape.MapOf || shape == BYTES)),
                of("null", "null in a collection", absent(Role.ITEM, shape -> true)));
    }

    private static List<AwkwardValues> text() {
        return List.of(
                text("empty text", ""),
                text("Latin-1 letters", "gr\u00F6\u00DFe \u00FF"),
                text("letters above U+00FF", "\u20AC \u6771\u4EAC"),
                text("emoji", "up \uD83D\uDE80"),
                text("control characters", "a\0b", "a\u0001b", "a\u001Bb", "a\u007Fb", "a\u0085b"),
                text("spaces and line breaks", " a ", " ", "a\tb", "a\nb", "a\r\nb", "a\n"),
                text("text like NO, null or 1e3", "NO", "true", "null", "~", "1e3", "007", "0x1F", "2025-01-02"),
                text("text like a: b or <a>", "a: b", "a #b", "- a", "[a, b]", "{a}", "!a", "*a", "<a>&amp;", "a\\n"),
                text("quotes of both kinds", "it's", "\"a\"", "it's \"a\"", "\"a\", 'b'", "'a', \"b\""),
                text("70,000 characters", "x".repeat(PAST_A_SHORT_LENGTH)));
    }

    private static List<AwkwardValues> others() {
        byte[] everyByte = new byte[256];
        IntStream.range(0, everyByte.length).forEach(i -> everyByte[i] = (byte) i);
        return List.of(
                of(
                        "other",
                        "zero, false, empty collection",
                        Stream.of(INT8, INT16, INT32, INT64, FLOAT, DOUBLE)
                                .flatMap(number -> values(number, Values.number(number, 0))),
                        values(BOOL, false),
                        Stream.of(
                                put(Shape.ListOf.class::isInstance, List.of()),
                                put(Shape.MapOf.class::isInstance, Map.of()))),
                of("other", "no bytes, and every byte", values(BYTES, new byte[0], everyByte)),
                of(
                        "other",
                        "awkward map keys",
                        Stream.of("", "a b", "a: b", "1", "null", "a.b", "$ref", "it's \"a\"", "\u6771\u4EAC")
                                .map(key -> new ValueEdit((role, shape) -> role == Role.KEY, key))));
    }

    @SafeVarargs
    private static AwkwardValues of(String group, String title, Stream<ValueEdit>... edits) {
        List<ValueEdit> all = new ArrayList<>();
        for (Stream<ValueEdit> some : edits) {
            some.forEach(all::add);
        }
        return new AwkwardValues(new Matrix.Column(group, title), all);
    }

    private static AwkwardValues text(String title, String... texts) {
        return of("text", title, values(TEXT, (Object[]) texts));
    }

    private static Stream<ValueEdit> reals(double... numbers) {
        return Stream.of(DOUBLE, FLOAT)
                .flatMap(real -> Arrays.stream(numbers).mapToObj(n -> put(real::equals, Values.number(real, n))));
    }

    private static Stream<ValueEdit> values(Shape.Scalar scalar, Object... values) {
        return Arrays.stream(values).map(value -> put(scalar::equals, value));
    }

    private static ValueEdit put(Predicate<Shape> kind, Object value) {
        return new ValueEdit((role, shape) -> role != Role.KEY && kind.test(Shapes.required(shape)), value);
    }

    private static Stream<ValueEdit> absent(Role where, Predicate<Shape> kind) {
        return Stream.of(new ValueEdit(
                (role, shape) ->
                        role == where && shape instanceof Shape.OptionalOf optional && kind.test(optional.value()),
                null));
    }

    private static boolean isPrimitive(Shape shape) {
        return shape instanceof Shape.Scalar && shape != TEXT && shape != BYTES;
    }
}
