package org.wirebench.message;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The type of a message or of one of its fields, independent of any format.
 *
 * <p>Identifiers and type names are safe in Java and in every schema language, and the constructors refuse any other,
 * so they may go into generated code as they are. A field's {@link Field#name} is the user's text and may not.
 *
 * <p>Later releases may add kinds, so a codec should answer "unsupported" to one that it does not know.
 */
public sealed interface Shape extends Serializable {
    /** A single value. In a plain class it is the primitive of that width, a {@code String} or a {@code byte[]}. */
    enum Scalar implements Shape {
        BOOL,
        INT8,
        INT16,
        INT32,
        INT64,
        FLOAT,
        DOUBLE,
        TEXT,
        BYTES
    }

    /** One of a fixed list of names: a Java enum. Each is an ASCII Java identifier, which a schema language may reserve. */
    record Enumeration(String name, List<String> constants) implements Shape {
        public Enumeration {
            Identifiers.requireTypeName(name);
            constants = List.copyOf(constants);
            constants.forEach(Identifiers::requireConstant);
        }
    }

    /**
     * Fields, in the order in which formats write them: a class with a public field for each.
     *
     * @param name distinct among the named types of one message
     * @param tuple its fields have places and no real names, so a format that has arrays writes it as one
     */
    record Struct(String name, List<Field> fields, boolean tuple) implements Shape {
        public Struct {
            Identifiers.requireTypeName(name);
            fields = List.copyOf(fields);
        }

        public Struct(String name, List<Field> fields) {
            this(name, fields, false);
        }

        /** A tuple, whose fields are called {@code item0}, {@code item1} and so on. */
        public static Struct tuple(String name, List<Shape> shapes) {
            return new Struct(
                    name,
                    IntStream.range(0, shapes.size())
                            .mapToObj(i -> new Field("item" + i, shapes.get(i)))
                            .toList(),
                    true);
        }
    }

    /** A {@code List}, of boxed values where they are primitives. */
    record ListOf(Shape element) implements Shape {}

    /** A {@code Map} with {@code String} keys. Its order is not part of its value. */
    record MapOf(Shape value) implements Shape {}

    /** A value that may be null, boxed where it is a primitive. Nothing else is ever null. */
    record OptionalOf(Shape value) implements Shape {
        public OptionalOf {
            if (value instanceof OptionalOf) {
                throw new IllegalArgumentException("an optional cannot hold an optional");
            }
        }
    }

    /**
     * A member of a {@link Struct}.
     *
     * @param name exactly what formats that carry names must carry
     * @param identifier what Java and schemas call it
     */
    record Field(String name, String identifier, Shape shape) implements Serializable {
        public Field {
            Identifiers.requireIdentifier(identifier);
        }

        public Field(String name, Shape shape) {
            this(name, name, shape);
        }
    }
}
