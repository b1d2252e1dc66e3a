package org.wirebench.message.read;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;
import org.wirebench.text.Scalars;

/**
 * Makes messages like one sample, so that the JIT and the branch predictor cannot learn its values. They cost a codec
 * what the sample does: signs, digits, lengths, character classes, nulls and keys all stay.
 */
final class Variation {
    private static final int POOL_SIZE = 1024;
    private static final int VALUE_WEIGHT = 32;
    private static final long POOL_WEIGHT = 8 << 20;
    // Some formats treat these specially, so variation must neither make one nor lose one.
    private static final Pattern SPECIAL = Pattern.compile("(?i)true|false|null|y|yes|n|no|on|off|nan|inf|infinity");
    private static final Pattern NUMERIC =
            Pattern.compile("(?i)[-+]?([\\d.]++(e[-+]?\\d++)?[dfl]?|0[xob]\\p{XDigit}++)");
    private static final Pattern DATE =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:[T ]\\d\\d:\\d\\d:\\d(\\d(?:\\.\\d++)?))?");
    private static final Pattern HEX = Pattern.compile("(?=.*\\d)[\\p{XDigit}-]{8,}+");

    private final Random random;

    private final Map<String, Class<?>> valueTypes;

    private Variation(Map<String, Class<?>> valueTypes, long seed) {
        this.valueTypes = valueTypes;
        random = new Random(seed);
    }

    /** The sample, then others like it: fewer of a big one. Text at a path in {@code valueTypes} stays a value of that class. */
    static List<Map<String, @Nullable Object>> pool(
            Shape.Struct shape, Map<String, Class<?>> valueTypes, Map<String, @Nullable Object> sample, long seed) {
        Variation variation = new Variation(valueTypes, seed);
        List<Map<String, @Nullable Object>> pool = new ArrayList<>(List.of(sample));
        long size = Math.min(POOL_SIZE, POOL_WEIGHT / weight(sample));
        while (pool.size() < size) {
            pool.add(Values.map(variation.like("", shape, sample)));
        }
        return pool;
    }

    private static long weight(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return VALUE_WEIGHT
                    + map.values().stream().mapToLong(Variation::weight).sum();
        } else if (value instanceof List<?> list) {
            return VALUE_WEIGHT + list.stream().mapToLong(Variation::weight).sum();
        }
        return VALUE_WEIGHT
                + (value instanceof String text ? text.length() : value instanceof byte[] b ? b.length : 0L);
    }

    private @Nullable Object like(String path, Shape declared, @Nullable Object value) {
        Shape shape = Shapes.required(declared);
        if (value == null) {
            return null;
        } else if (shape instanceof Shape.Scalar scalar) {
            Object like = scalar(scalar, value);
            Class<?> type = valueTypes.get(path);
            return type == null || ValueTypes.holds(type, (String) like) ? like : value;
        } else if (shape instanceof Shape.Enumeration choice) {
            return choice.constants().get(random.nextInt(choice.constants().size()));
        } else if (shape instanceof Shape.ListOf list) {
            List<@Nullable Object> items = new ArrayList<>();
            Values.list(value).forEach(item -> items.add(like(path + "[]", list.element(), item)));
            return items;
        }
        Map<String, @Nullable Object> given = Values.map(value);
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        if (shape instanceof Shape.MapOf map) {
            given.forEach((key, entry) -> entries.put(key, like(path + ".*", map.value(), entry)));
        } else {
            for (Shape.Field field : ((Shape.Struct) shape).fields()) {
                entries.put(
                        field.name(), like(Shapes.path(path, field.name()), field.shape(), given.get(field.name())));
            }
        }
        return entries;
    }

    private Object scalar(Shape.Scalar scalar, Object value) {
        return switch (scalar) {
            case BOOL -> random.nextBoolean();
            case INT8, INT16, INT32, INT64 -> Values.number(scalar, whole(((Number) value).longValue()));
            case FLOAT -> {
                float like = (float) real(Scalars.widen((Float) value));
                yield Float.isFinite(like) && like != 0 ? like : value;
            }
            case DOUBLE -> real((Double) value);
            case TEXT -> text((String) value);
            case BYTES -> {
                byte[] bytes = new byte[((byte[]) value).length];
                random.nextBytes(bytes);
                yield bytes;
            }
        };
    }

    // As many digits and as many bits, so that it takes the same room as text and as a varint.
    private long whole(long value) {
        long size = Math.abs(value);
        if (size <= 0) {
            return value;
        } else if (size < 10) {
            return Long.signum(value) * random.nextLong(1, 10);
        }
        long power = 1;
        while (power <= size / 10) {
            power *= 10;
        }
        long bit = Long.highestOneBit(size);
        long most = Math.min(bit - 1 + bit, power > Long.MAX_VALUE / 10 ? Long.MAX_VALUE : power * 10 - 1);
        long least = Math.max(bit, power);
        // -128 is a byte and -129 is not.
        return value == -bit ? value : Long.signum(value) * (least + random.nextLong(most - least + 1));
    }

    private double real(double value) {
        if (value == 0 || !Double.isFinite(value)) {
            return value;
        }
        BigDecimal decimal = new BigDecimal(Scalars.real(Math.abs(value))).stripTrailingZeros();
        char[] digits = decimal.unscaledValue().toString().toCharArray();
        for (int i = 1; i < digits.length; i++) {
            digits[i] = between('0', '9');
        }
        digits[digits.length - 1] = between('1', '9');
        double like = Double.parseDouble(new String(digits) + "E" + -decimal.scale());
        return Double.isFinite(like) && like != 0 ? Math.copySign(like, value) : value;
    }

    private String text(String text) {
        char[] chars = text.toCharArray();
        Matcher date = DATE.matcher(text);
        boolean dated = date.lookingAt();
        int from = dated ? date.start(1) : 0;
        int to = dated ? date.end(1) : chars.length;
        int letters = HEX.matcher(text).matches() ? 6 : 26;
        for (int i = from; i < to; i++) {
            char c = chars[i];
            if (c >= '0' && c <= '9') {
                boolean leading = i == 0 || !Character.isLetterOrDigit(chars[i - 1]);
                chars[i] = !leading ? between('0', '9') : c == '0' ? c : between('1', '9');
            } else if (c >= 'a' && c <= 'z') {
                chars[i] = between('a', 'a' + letters - 1);
            } else if (c >= 'A' && c <= 'Z') {
                chars[i] = between('A', 'A' + letters - 1);
            }
        }
        String like = new String(chars);
        boolean alike = !SPECIAL.matcher(text).matches()
                && !SPECIAL.matcher(like).matches()
                && NUMERIC.matcher(text).matches() == NUMERIC.matcher(like).matches();
        return alike ? like : text;
    }

    private char between(char first, int last) {
        return (char) random.nextInt(first, last + 1);
    }
}
