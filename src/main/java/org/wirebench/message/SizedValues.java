package org.wirebench.message;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Seeded values of a given size, for the built-in payloads. */
final class SizedValues {
    private static final int LETTERS = 26;

    private final SplittableRandom random;

    SizedValues(long seed) {
        random = new SplittableRandom(seed);
    }

    /** A struct's value, from its fields' values in order. */
    static Map<String, @Nullable Object> struct(Shape.Struct shape, Object... values) {
        Map<String, @Nullable Object> struct = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            struct.put(shape.fields().get(i).name(), values[i]);
        }
        return struct;
    }

    static List<Object> times(int count, Supplier<Object> value) {
        return Stream.generate(value).limit(count).toList();
    }

    int between(int from, int below) {
        return random.nextInt(from, below);
    }

    boolean flag() {
        return random.nextBoolean();
    }

    /** Exactly this many digits. The first is at most 3, so that all of one length are varints of one length too. */
    long digits(int count) {
        long least = (long) Math.pow(10, count - 1);
        return random.nextLong(least, 4 * least);
    }

    /** This many digits around a point. The last is not 0, so that the double prints with all of them. */
    String decimal(int digits) {
        String text = Long.toString(digits(digits - 1)) + between(1, 10);
        return text.substring(0, digits / 2) + "." + text.substring(digits / 2);
    }

    String letters(int length) {
        byte[] text = new byte[length];
        for (int i = 0; i < length; i++) {
            text[i] = (byte) ('a' + random.nextInt(LETTERS));
        }
        return new String(text, StandardCharsets.US_ASCII);
    }

    /** Words of three to eight letters, this long in all. */
    String words(int length) {
        char[] text = letters(length).toCharArray();
        for (int i = between(3, 9); i < length - 1; i += between(4, 10)) {
            text[i] = ' ';
        }
        return new String(text);
    }
}
