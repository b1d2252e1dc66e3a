package org.wirebench.check;

import static org.wirebench.message.Shape.Scalar.BOOL;
import static org.wirebench.message.Shape.Scalar.BYTES;
import static org.wirebench.message.Shape.Scalar.DOUBLE;
import static org.wirebench.message.Shape.Scalar.FLOAT;
import static org.wirebench.message.Shape.Scalar.INT16;
import static org.wirebench.message.Shape.Scalar.INT32;
import static org.wirebench.message.Shape.Scalar.INT64;
import static org.wirebench.message.Shape.Scalar.INT8;
import static org.wirebench.message.Shape.Scalar.TEXT;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Payload;
import org.wirebench.message.SeededValues;
import org.wirebench.message.Shape;
import org.wirebench.message.Shape.Field;
import org.wirebench.message.Shape.ListOf;
import org.wirebench.message.Shape.MapOf;
import org.wirebench.message.Shape.OptionalOf;
import org.wirebench.message.StoredPayload;

/** A message with a place for every awkward value. */
final class ProbeMessage {
    private ProbeMessage() {}

    static Payload payload() {
        Shape side = new Shape.Enumeration("Side", List.of("Buy", "Sell"));
        Shape leg = new Shape.Struct("Leg", List.of(new Field("id", INT32)));
        Shape.Struct shape = new Shape.Struct(
                "Probe",
                List.of(
                        new Field("price", DOUBLE),
                        new Field("ratio", FLOAT),
                        new Field("flag", BOOL),
                        new Field("tiny", INT8),
                        new Field("small", INT16),
                        new Field("quantity", INT32),
                        new Field("id", INT64),
                        new Field("text", TEXT),
                        new Field("blob", BYTES),
                        new Field("maybeLong", new OptionalOf(INT64)),
                        new Field("maybeText", new OptionalOf(TEXT)),
                        new Field("maybeSide", new OptionalOf(side)),
                        new Field("maybeLeg", new OptionalOf(leg)),
                        new Field("maybeList", new OptionalOf(new ListOf(INT32))),
                        new Field("items", new ListOf(new OptionalOf(TEXT))),
                        new Field("entries", new MapOf(INT32))));
        return new StoredPayload("probe", shape, List.of(ordinary(shape)));
    }

    /** No optional is null and no collection empty, so every place in the shape is there to be filled. */
    static Map<String, @Nullable Object> ordinary(Shape.Struct shape) {
        return SeededValues.withoutNulls(1).message(shape);
    }
}
