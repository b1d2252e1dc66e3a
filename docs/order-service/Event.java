package com.example.service;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import java.util.UUID;

/** What the order service publishes. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Event.Placed.class, name = "placed"),
    @JsonSubTypes.Type(value = Event.Filled.class, name = "filled"),
    @JsonSubTypes.Type(value = Event.Cancelled.class, name = "cancelled")
})
public sealed interface Event {
    enum Side {
        BUY,
        SELL
    }

    record Placed(
            long id,
            UUID clientId,
            String symbol,
            Side side,
            @JsonProperty("px") BigDecimal price,
            long quantity,
            Instant at,
            LocalDate settlesOn,
            Optional<String> note)
            implements Event {}

    record Filled(long id, @JsonProperty("px") BigDecimal price, long quantity, Instant at) implements Event {}

    record Cancelled(long id, Optional<String> reason, Instant at) implements Event {}
}
