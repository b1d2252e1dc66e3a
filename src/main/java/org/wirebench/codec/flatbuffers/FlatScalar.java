package org.wirebench.codec.flatbuffers;

import org.wirebench.message.Shape;

/** A FlatBuffers scalar type. */
enum FlatScalar {
    BOOL("bool", 1, "Boolean", "bb.get($L) != 0", "false"),
    BYTE("byte", 1, "Byte", "bb.get($L)", "(byte) 0"),
    SHORT("short", 2, "Short", "bb.getShort($L)", "(short) 0"),
    INT("int", 4, "Int", "bb.getInt($L)", "0"),
    LONG("long", 8, "Long", "bb.getLong($L)", "0L"),
    FLOAT("float", 4, "Float", "bb.getFloat($L)", "0f"),
    DOUBLE("double", 8, "Double", "bb.getDouble($L)", "0.0");

    final String schemaName;
    final int size;
    /** What follows {@code add} or {@code put} in the builder's methods. */
    final String method;
    /** A format for the expression that reads one at a position. */
    final String read;

    final String zero;

    FlatScalar(String schemaName, int size, String method, String read, String zero) {
        this.schemaName = schemaName;
        this.size = size;
        this.method = method;
        this.read = read;
        this.zero = zero;
    }

    static boolean holds(Shape shape) {
        return shape instanceof Shape.Enumeration
                || (shape instanceof Shape.Scalar && shape != Shape.Scalar.TEXT && shape != Shape.Scalar.BYTES);
    }

    static FlatScalar of(Shape shape) {
        if (shape instanceof Shape.Enumeration enumeration) {
            return enumeration.constants().size() <= Byte.MAX_VALUE ? BYTE : SHORT;
        }
        return switch ((Shape.Scalar) shape) {
            case BOOL -> BOOL;
            case INT8 -> BYTE;
            case INT16 -> SHORT;
            case INT32 -> INT;
            case INT64 -> LONG;
            case FLOAT -> FLOAT;
            case DOUBLE -> DOUBLE;
            case TEXT, BYTES -> throw new IllegalArgumentException(shape + " is not a scalar in FlatBuffers");
        };
    }
}
