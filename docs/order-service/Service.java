package com.example.service;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;

/** The two things that Wirebench needs of a service: its mapper, and some of its messages. */
public final class Service {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .findAndAddModules()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_ABSENT)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build();

    private Service() {}

    /** Each order is placed, and then filled or, one time in five, cancelled. */
    public static List<Event> events() {
        Random random = new Random(1);
        List<Event> events = new ArrayList<>();
        Instant now = Instant.parse("2026-05-04T08:00:00Z");
        for (long id = 7_000_000_000L; events.size() < 1_000; id++) {
            now = now.plusNanos(random.nextInt(1_000_000));
            BigDecimal price = BigDecimal.valueOf(random.nextInt(126_000, 128_000), 5);
            long quantity = 1_000L * random.nextInt(1, 100);
            events.add(new Event.Placed(
                    id,
                    new UUID(random.nextLong(), random.nextLong()),
                    "GBPUSD",
                    random.nextBoolean() ? Event.Side.BUY : Event.Side.SELL,
                    price,
                    quantity,
                    now,
                    LocalDate.of(2026, 5, 6),
                    id % 4 == 1 ? Optional.of("iceberg") : Optional.empty()));
            events.add(
                    id % 5 == 0
                            ? new Event.Cancelled(id, Optional.of("expired"), now.plusMillis(3))
                            : new Event.Filled(id, price, quantity, now.plusMillis(1)));
        }
        return events;
    }
}
