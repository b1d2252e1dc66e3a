package org.wirebench.message.read;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.wirebench.protocol.value.TextForms;

/** The types that {@code --type} can give to text which stands for a time, a date, a UUID or a decimal. */
final class ValueTypes {
    static final List<String> NAMES = List.of("time", "date", "uuid", "decimal");

    private static final Map<String, List<Class<?>>> CLASSES = Map.of(
            "time", List.of(Instant.class, OffsetDateTime.class, LocalDateTime.class, LocalTime.class),
            "date", List.of(LocalDate.class),
            "uuid", List.of(UUID.class),
            "decimal", List.of(BigDecimal.class));
    private static final Map<String, String> EXAMPLES = Map.of(
            "time",
            "2025-01-02T03:04:05Z, all with an offset or all without",
            "date",
            "2025-01-02",
            "uuid",
            "123e4567-e89b-12d3-a456-426614174000",
            "decimal",
            "1.10");
    private static final int UUID_LENGTH = 36;
    private static final int LONGEST = 1_000;
    private static final int ENOUGH_TO_SUGGEST = 100;

    private ValueTypes() {}

    /** Of the type's classes, the first that holds every text; or else the one that gets furthest. */
    static Class<?> classFor(String type, List<String> texts) {
        return requireNonNull(CLASSES.get(type)).stream()
                .max(Comparator.comparingLong(candidate ->
                        texts.stream().takeWhile(text -> holds(candidate, text)).count()))
                .orElseThrow();
    }

    static boolean holds(Class<?> type, String text) {
        // An Instant would forget an offset, and a UUID fills up short groups.
        if (text.length() > LONGEST
                || (type == Instant.class && !text.endsWith("Z"))
                || (type == UUID.class && text.length() != UUID_LENGTH)) {
            return false;
        }
        try {
            TextForms.parse(type, text);
            return true;
        } catch (RuntimeException e) {
            return false;
        }
    }

    static String example(String type) {
        return requireNonNull(EXAMPLES.get(type));
    }

    /** The type that these texts look like. Digits alone are as likely an id. */
    static Optional<String> suggestion(Stream<String> all) {
        List<String> texts = all.limit(ENOUGH_TO_SUGGEST).toList();
        if (!texts.get(0).matches("-?\\p{XDigit}++[-:.].*")) {
            return Optional.empty();
        }
        return NAMES.stream()
                .filter(type -> {
                    Class<?> best = classFor(type, texts);
                    return texts.stream().allMatch(text -> holds(best, text));
                })
                .findFirst();
    }
}
