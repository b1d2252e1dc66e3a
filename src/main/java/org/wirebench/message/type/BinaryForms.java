package org.wirebench.message.type;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;

/** The forms that each value type can take in a binary format, smallest first. */
@SuppressWarnings({"UnusedMethod", "JavaUtilDate", "JavaInstantGetSecondsGetNano"
}) // The conversions are found by name.
final class BinaryForms {
    /** Those of the structs here, which no class of the user's may take. */
    static final List<String> TYPE_NAMES =
            List.of("SecondsAndNanos", "OffsetInstant", "ZonedInstant", "ScaledDecimal", "WideDecimal");

    private static final long NANOS_IN_SECOND = 1_000_000_000;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private BinaryForms() {}

    /** For a field that no message has a value in. */
    static Optional<BinaryForm> widest(Class<?> type) {
        return of(type, BigDecimal.ZERO).stream().reduce((narrower, wider) -> wider);
    }

    /** {@code first} is a value of the field, which gives a decimal its scale. */
    static List<BinaryForm> of(Class<?> type, Object first) {
        return switch (type.getName()) {
            case "java.time.Instant" -> instants();
            case "java.time.LocalDateTime" -> through("localToInstant", "localOf");
            case "java.util.Date" -> through("dateToInstant", "dateOf").subList(0, 1);
            case "java.sql.Timestamp" -> through("timestampToInstant", "timestampOf");
            case "java.time.OffsetDateTime" ->
                List.of(pair(
                        "epoch nanoseconds and an offset",
                        "OffsetInstant",
                        "offsetOf",
                        "nanos",
                        "offsetNanos",
                        "offsetSeconds",
                        "offsetSeconds"));
            case "java.time.ZonedDateTime" ->
                List.of(pair(
                        "epoch nanoseconds and a zone's name",
                        "ZonedInstant",
                        "zonedOf",
                        "nanos",
                        "zonedNanos",
                        "zone",
                        "zoneName"));
            case "java.time.LocalDate" -> List.of(single("an epoch day", named("epochDay"), named("ofEpochDay")));
            case "java.time.LocalTime" ->
                List.of(single("nanoseconds of the day", named("nanoOfDay"), named("ofNanoOfDay")));
            case "java.time.Duration" -> List.of(single("nanoseconds", named("durationNanos"), named("durationOf")));
            case "java.util.UUID" -> List.of(single("16 bytes", named("uuidBytes"), named("uuidOf")));
            case "java.math.BigInteger" ->
                List.of(
                        single("a 64-bit integer", named("exactLong"), named("integerOf")),
                        single("bytes", named("integerBytes"), named("integerOfBytes")));
            case "java.math.BigDecimal" -> decimals(((BigDecimal) first).scale());
            default -> List.of();
        };
    }

    private static List<BinaryForm> instants() {
        return List.of(
                single("epoch milliseconds", named("epochMillis"), named("ofEpochMillis")),
                single("epoch nanoseconds", named("epochNanos"), named("ofEpochNanos")),
                pair(
                        "epoch seconds and nanoseconds",
                        "SecondsAndNanos",
                        "ofSecondsAndNanos",
                        "seconds",
                        "epochSeconds",
                        "nanos",
                        "nanoOfSecond"));
    }

    private static List<BinaryForm> through(String toInstant, String fromInstant) {
        return instants().stream()
                .map(form -> new BinaryForm(
                        form.description(),
                        form.shape(),
                        form.parts().stream()
                                .map(part -> MethodHandles.filterReturnValue(named(toInstant), part))
                                .toList(),
                        MethodHandles.filterReturnValue(form.whole(), named(fromInstant))))
                .toList();
    }

    private static List<BinaryForm> decimals(int scale) {
        return List.of(
                single(
                        "an integer scaled by 10^" + scale,
                        MethodHandles.insertArguments(named("scaledBy"), 1, scale),
                        MethodHandles.insertArguments(named("decimalOf"), 1, scale)),
                pair(
                        "an integer and its scale",
                        "ScaledDecimal",
                        "decimalOf",
                        "unscaled",
                        "unscaled",
                        "scale",
                        "scale"),
                pair(
                        "bytes and a scale",
                        "WideDecimal",
                        "decimalOfBytes",
                        "unscaled",
                        "unscaledBytes",
                        "scale",
                        "scale"));
    }

    private static BinaryForm single(String description, MethodHandle part, MethodHandle whole) {
        return new BinaryForm(description, scalarOf(part), List.of(part), whole);
    }

    private static BinaryForm pair(
            String description,
            String type,
            String whole,
            String firstField,
            String first,
            String secondField,
            String second) {
        List<Shape.Field> fields = List.of(
                new Shape.Field(firstField, scalarOf(named(first))),
                new Shape.Field(secondField, scalarOf(named(second))));
        return new BinaryForm(
                description, new Shape.Struct(type, fields), List.of(named(first), named(second)), named(whole));
    }

    private static Shape scalarOf(MethodHandle part) {
        return requireNonNull(Values.scalarOf(part.type().wrap().returnType()));
    }

    private static MethodHandle named(String method) {
        return Handles.ofStatic(MethodHandles.lookup(), method);
    }

    private static long epochMillis(Instant time) {
        return time.toEpochMilli();
    }

    private static Instant ofEpochMillis(long millis) {
        return Instant.ofEpochMilli(millis);
    }

    private static long epochNanos(Instant time) {
        return time.getEpochSecond() * NANOS_IN_SECOND + time.getNano();
    }

    private static Instant ofEpochNanos(long nanos) {
        return Instant.ofEpochSecond(0, nanos);
    }

    private static long epochSeconds(Instant time) {
        return time.getEpochSecond();
    }

    private static int nanoOfSecond(Instant time) {
        return time.getNano();
    }

    private static Instant ofSecondsAndNanos(long seconds, int nanos) {
        return Instant.ofEpochSecond(seconds, nanos);
    }

    private static Instant localToInstant(LocalDateTime time) {
        return time.toInstant(ZoneOffset.UTC);
    }

    private static LocalDateTime localOf(Instant time) {
        return LocalDateTime.ofEpochSecond(time.getEpochSecond(), time.getNano(), ZoneOffset.UTC);
    }

    private static Instant dateToInstant(Date time) {
        return Instant.ofEpochMilli(time.getTime());
    }

    private static Date dateOf(Instant time) {
        return Date.from(time);
    }

    private static Instant timestampToInstant(Timestamp time) {
        return time.toInstant();
    }

    private static Timestamp timestampOf(Instant time) {
        return Timestamp.from(time);
    }

    private static long offsetNanos(OffsetDateTime time) {
        return epochNanos(time.toInstant());
    }

    private static int offsetSeconds(OffsetDateTime time) {
        return time.getOffset().getTotalSeconds();
    }

    private static OffsetDateTime offsetOf(long nanos, int offset) {
        return ofEpochNanos(nanos).atOffset(ZoneOffset.ofTotalSeconds(offset));
    }

    private static long zonedNanos(ZonedDateTime time) {
        return epochNanos(time.toInstant());
    }

    private static String zoneName(ZonedDateTime time) {
        return time.getZone().getId();
    }

    private static ZonedDateTime zonedOf(long nanos, String zone) {
        return ofEpochNanos(nanos).atZone(ZoneId.of(zone));
    }

    private static int epochDay(LocalDate date) {
        return (int) date.toEpochDay();
    }

    private static LocalDate ofEpochDay(int day) {
        return LocalDate.ofEpochDay(day);
    }

    private static long nanoOfDay(LocalTime time) {
        return time.toNanoOfDay();
    }

    private static LocalTime ofNanoOfDay(long nanos) {
        return LocalTime.ofNanoOfDay(nanos);
    }

    private static long durationNanos(Duration duration) {
        return duration.toNanos();
    }

    private static Duration durationOf(long nanos) {
        return Duration.ofNanos(nanos);
    }

    private static byte[] uuidBytes(byte[] into, UUID id) {
        LONGS.set(into, 0, id.getMostSignificantBits());
        LONGS.set(into, Long.BYTES, id.getLeastSignificantBits());
        return into;
    }

    private static UUID uuidOf(byte[] bytes) {
        return new UUID((long) LONGS.get(bytes, 0), (long) LONGS.get(bytes, Long.BYTES));
    }

    private static long exactLong(BigInteger number) {
        return number.longValueExact();
    }

    private static BigInteger integerOf(long number) {
        return BigInteger.valueOf(number);
    }

    private static byte[] integerBytes(BigInteger number) {
        return number.toByteArray();
    }

    private static BigInteger integerOfBytes(byte[] bytes) {
        return new BigInteger(bytes);
    }

    private static long scaledBy(BigDecimal number, int scale) {
        return number.scaleByPowerOfTen(scale).longValueExact();
    }

    private static long unscaled(BigDecimal number) {
        return scaledBy(number, number.scale());
    }

    private static int scale(BigDecimal number) {
        return number.scale();
    }

    private static BigDecimal decimalOf(long unscaled, int scale) {
        return BigDecimal.valueOf(unscaled, scale);
    }

    private static byte[] unscaledBytes(BigDecimal number) {
        return number.unscaledValue().toByteArray();
    }

    private static BigDecimal decimalOfBytes(byte[] unscaled, int scale) {
        return new BigDecimal(new BigInteger(unscaled), scale);
    }
}
