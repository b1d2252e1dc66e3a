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
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.TextForms;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;

/** One of the JDK's value types, whose value in a payload is the text that it parses back from. */
public final class TextPart implements Part {
    private static final Instant EPOCH = Instant.parse("2025-01-01T00:00:00Z");
    private static final long MICROS_IN_YEAR = Duration.ofDays(365).toMillis() * 1_000;
    private static final int DIGITS_A_DOUBLE_KEEPS = 15;
    private static final List<String> ZONES = List.of("Europe/London", "America/New_York", "Asia/Tokyo");

    private final Class<?> type;
    private final List<BinaryForm> fitting = new ArrayList<>();
    private @Nullable Object firstSeen;

    TextPart(Class<?> type) {
        this.type = type;
    }

    @Override
    public Shape shape(Form form) {
        return form == Form.BINARY ? binaryForm().map(BinaryForm::shape).orElse(Shape.Scalar.TEXT) : Shape.Scalar.TEXT;
    }

    /** The smallest that gives back every value that was observed. Without one, binary formats carry the text. */
    public Optional<BinaryForm> binaryForm() {
        return firstSeen == null ? BinaryForms.widest(type) : fitting.stream().findFirst();
    }

    @Override
    public void observe(String path, Object value, Set<String> admitted) {
        Object parsed = TextForms.parse(type, (String) value);
        if (firstSeen == null) {
            firstSeen = value;
            fitting.addAll(BinaryForms.of(type, parsed));
        }
        fitting.removeIf(form -> !form.keeps(parsed));
    }

    @Override
    public Object build(JavaType declared, Object value) {
        return TextForms.parse(type, (String) value);
    }

    Class<?> type() {
        return type;
    }

    String mapping() {
        return type.getSimpleName()
                + binaryForm()
                        .map(form -> " goes as " + form.description() + " in a binary format")
                        .orElse(" goes as text");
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
        if (firstSeen != null) {
            return firstSeen; // Its binary form may hold no other scale or precision.
        }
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
