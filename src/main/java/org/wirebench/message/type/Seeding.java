package org.wirebench.message.type;

import static java.util.Objects.requireNonNull;

import java.util.Random;
import org.wirebench.message.SeededValues;
import org.wirebench.message.Shape;

/** The state of making up one message. */
public record Seeding(Random random, boolean nulls, int mostItems) {
    static final int MOST_ITEMS = 3;

    int items() {
        return random.nextInt(1, mostItems + 1);
    }

    /** Collections in collections get fewer items, or deep shapes would be enormous. */
    Seeding inside() {
        return new Seeding(random, nulls, Math.max(1, mostItems - 1));
    }

    Object ordinary(Shape.Scalar scalar) {
        return requireNonNull(new SeededValues(random.nextLong()).value(scalar));
    }
}
