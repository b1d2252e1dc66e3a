package org.wirebench.protocol.value;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Currency;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** The JDK's value types that a message holds as text, losslessly. */
public final class TextForms {
    private static final Map<Class<?>, Function<String, Object>> PARSERS = Map.ofEntries(
            parser(String.class, text -> text),
            parser(CharSequence.class, text -> text),
            parser(StringBuilder.class, StringBuilder::new),
            parser(Character.class, TextForms::character),
            parser(BigDecimal.class, BigDecimal::new),
            parser(BigInteger.class, BigInteger::new),
            parser(UUID.class, UUID::fromString),
            parser(URI.class, URI::create),
            parser(Currency.class, Currency::getInstance),
            parser(Instant.class, Instant::parse),
            parser(Date.class, text -> Date.from(Instant.ofEpochMilli(millis(text)))),
            parser(Timestamp.class, text -> Timestamp.from(Instant.parse(text))),
            parser(
                    java.sql.Date.class,
                    text -> text.endsWith("Z")
                            ? new java.sql.Date(millis(text))
                            : java.sql.Date.valueOf(LocalDate.parse(text))),
            parser(Time.class, text -> text.endsWith("Z") ? new Time(millis(text)) : Time.valueOf(text)),
            parser(Year.class, text -> Year.of(Integer.parseInt(text))),
            parser(MonthDay.class, MonthDay::parse),
            parser(Locale.class, TextForms::locale),
            parser(Path.class, Path::of),
            parser(Duration.class, Duration::parse),
            parser(Period.class, Period::parse),
            parser(YearMonth.class, YearMonth::parse),
            parser(LocalDate.class, LocalDate::parse),
            parser(LocalTime.class, LocalTime::parse),
            parser(LocalDateTime.class, LocalDateTime::parse),
            parser(OffsetTime.class, OffsetTime::parse),
            parser(OffsetDateTime.class, OffsetDateTime::parse),
            parser(ZonedDateTime.class, ZonedDateTime::parse),
            parser(ZoneOffset.class, ZoneOffset::of),
            parser(ZoneId.class, ZoneId::of));

    private TextForms() {}

    public static boolean covers(Class<?> type) {
        return type.isEnum() || PARSERS.containsKey(type);
    }

    /** Throws {@link IllegalArgumentException} for the rare value that its text would not give back. */
    public static Optional<String> print(Object value) {
        if (value instanceof Enum<?> constant) {
            return Optional.of(constant.name());
        } else if (value instanceof Date date && PARSERS.containsKey(value.getClass())) {
            return Optional.of(date(date));
        } else if (value instanceof Locale locale) {
            if (!Locale.forLanguageTag(locale.toLanguageTag()).equals(locale)) {
                throw new IllegalArgumentException(
                        "the Locale " + locale + " has no language tag. Make it with Locale.forLanguageTag");
            }
            return Optional.of(locale.toLanguageTag());
        } else if (value instanceof Path path && path.getFileSystem().equals(FileSystems.getDefault())) {
            return Optional.of(path.toString().replace(File.separatorChar, '/'));
        }
        boolean text =
                value instanceof CharSequence || value instanceof ZoneId || PARSERS.containsKey(value.getClass());
        return text ? Optional.of(value.toString()) : Optional.empty();
    }

    /** Throws a {@link RuntimeException} for text that is no value of a type that this {@link #covers}. */
    public static Object parse(Class<?> type, String text) {
        if (type.isEnum()) {
            List<String> names = Arrays.stream(type.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name())
                    .toList();
            if (!names.contains(text)) {
                throw new IllegalArgumentException("the choices are " + String.join(", ", names));
            }
            return type.getEnumConstants()[names.indexOf(text)];
        }
        return requireNonNull(PARSERS.get(type)).apply(text);
    }

    /** SQL's dates and times are local, so one that is just a day or a time of day reads alike in every zone. */
    @SuppressWarnings("JavaUtilDate") // Users' messages hold them.
    private static String date(Date date) {
        if (date instanceof java.sql.Date day
                && java.sql.Date.valueOf(day.toLocalDate()).equals(day)) {
            return day.toLocalDate().toString();
        } else if (date instanceof Time time && Time.valueOf(time.toLocalTime()).equals(time)) {
            return time.toString();
        }
        return (date instanceof Timestamp ? date.toInstant() : Instant.ofEpochMilli(date.getTime())).toString();
    }

    private static long millis(String text) {
        Instant instant = Instant.parse(text);
        if (!instant.truncatedTo(ChronoUnit.MILLIS).equals(instant)) {
            throw new IllegalArgumentException("it holds whole milliseconds only");
        }
        return instant.toEpochMilli();
    }

    private static Locale locale(String tag) {
        // The builder refuses a malformed tag, which forLanguageTag would cut short.
        return new Locale.Builder().setLanguageTag(tag).build();
    }

    private static Character character(String text) {
        if (text.length() != 1) {
            throw new IllegalArgumentException("it must be one character");
        }
        return text.charAt(0);
    }

    private static Map.Entry<Class<?>, Function<String, Object>> parser(Class<?> type, Function<String, Object> parse) {
        return Map.entry(type, parse);
    }
}
