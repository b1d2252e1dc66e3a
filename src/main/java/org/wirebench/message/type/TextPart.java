package org.wirebench.message.type;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.MonthDay;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.wirebench.message.Shape;
import org.wirebench.protocol.value.TextForms;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;

/** One of the JDK's value types, which travels as the text that it parses back from. */
record TextPart(Class<?> type) implements Part {
    private static final Instant EPOCH = Instant.parse("2025-01-01T00:00:00Z");
    private static final long MICROS_IN_YEAR = Duration.ofDays(365).toMillis() * 1_000;
    private static final int DIGITS_A_DOUBLE_KEEPS = 15;
    private static final List<String> ZONES = List.of("Europe/London", "America/New_York", "Asia/Tokyo");

    @Override
    public Shape shape() {
        return Shape.Scalar.TEXT;
    }

    String mapping() {
        return type.getSimpleName() + " travels as text, such as " + seeded(new Seeding(new Random(1), false, 1))
                + ". Converting it is not timed";
    }

    @Override
    public Object conform(String path, Value value) {
        String text = text(value)
                .orElseThrow(() -> Part.misfit(path, value, "the type " + type.getSimpleName() + ". Put it in quotes"));
        try {
            return TextForms.print(TextForms.parse(type, text)).orElseThrow();
        } catch (RuntimeException e) {
            throw Part.misfit(
                    path,
                    value,
                    "the type " + type.getSimpleName() + ". Write it like "
                            + seeded(new Seeding(new Random(1), false, 1)));
        }
    }

    @Override
    public Object seeded(Seeding seeding) {
        Random random = seeding.random();
        Instant instant = EPOCH.plusNanos(random.nextLong(MICROS_IN_YEAR) * 1_000);
        ZonedDateTime time = instant.atZone(ZoneId.of(ZONES.get(random.nextInt(ZONES.size()))));
        Object value = switch (type.getSimpleName()) {
            case "Character" -> Character.toString('A' + random.nextInt(26));
            case "BigDecimal" -> BigDecimal.valueOf(random.nextInt(100, 200_000), 2);
            case "BigInteger" -> seeding.ordinary(Shape.Scalar.INT64);
            case "UUID" -> randomUuid(random);
            case "URI" -> "https://example.com/" + seeding.ordinary(Shape.Scalar.TEXT);
            case "Currency" -> List.of("USD", "EUR", "JPY").get(random.nextInt(3));
            case "Instant", "Timestamp" -> instant;
            case "Year" -> time.getYear();
            case "MonthDay" -> MonthDay.from(time);
            case "Time" -> DateTimeFormatter.ISO_LOCAL_TIME.format(time.withNano(0));
            case "Locale" -> List.of("en-GB", "fr-FR", "ja-JP").get(random.nextInt(3));
            case "Date" -> type == Date.class ? Instant.ofEpochMilli(instant.toEpochMilli()) : time.toLocalDate();
            case "Duration" -> Duration.ofMillis(random.nextInt(1, 100_000));
            case "Period" -> Period.ofDays(random.nextInt(1, 365));
            case "YearMonth" -> YearMonth.from(time);
            case "LocalDate" -> time.toLocalDate();
            case "LocalTime" -> time.toLocalTime();
            case "LocalDateTime" -> time.toLocalDateTime();
            case "OffsetTime" -> time.toOffsetDateTime().toOffsetTime();
            case "OffsetDateTime" -> time.toOffsetDateTime();
            case "ZonedDateTime" -> time;
            case "ZoneOffset" -> ZoneOffset.from(time);
            case "ZoneId" -> time.getZone();
            default -> seeding.ordinary(Shape.Scalar.TEXT);
        };
        return value.toString();
    }

    // A bare fraction has been through a double, so one with more digits than a double keeps may have lost some.
    private Optional<String> text(Value value) {
        if (value instanceof Value.Text text) {
            return Optional.of(text.value());
        } else if (value instanceof Value.Int whole && Number.class.isAssignableFrom(type)) {
            return Optional.of(Long.toString(whole.value()));
        } else if (value instanceof Value.Real real && type == BigDecimal.class && Double.isFinite(real.value())) {
            return Optional.of(Scalars.real(real.value()))
                    .filter(digits ->
                            new BigDecimal(digits).stripTrailingZeros().precision() <= DIGITS_A_DOUBLE_KEEPS);
        }
        return Optional.empty();
    }

    private static UUID randomUuid(Random random) {
        long version4 = (random.nextLong() & ~0xF000L) | 0x4000L;
        return new UUID(version4, (random.nextLong() >>> 2) | Long.MIN_VALUE);
    }
}
