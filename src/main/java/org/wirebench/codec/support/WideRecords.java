package org.wirebench.codec.support;

import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** For a library whose generator puts more than 55 bytes of code for each field into one method. */
public final class WideRecords {
    private static final int MOST_FIELDS = 1_200;

    private WideRecords() {}

    /** Throws where that method must pass the JVM's 64 KiB, which javac would take up to half a minute to find. */
    public static void refuse(Shape.Struct message) {
        refuse(message, "its generated code is too large for the JVM");
    }

    /** The same limit, for another reason. */
    public static void refuse(Shape.Struct message, String reason) {
        if (Shapes.structs(message).stream().anyMatch(struct -> struct.fields().size() > MOST_FIELDS)) {
            throw new UnsupportedShapeException("", reason + ": a record has more than 1,200 fields");
        }
    }
}
