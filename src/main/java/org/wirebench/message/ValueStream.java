package org.wirebench.message;

import static java.util.Objects.requireNonNull;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shapes, and values by their shape, to bytes and back exactly. */
final class ValueStream {
    private ValueStream() {}

    static void writeShape(Shape shape, DataOutput out) throws IOException {
        if (shape instanceof Shape.OptionalOf optional) {
            out.writeUTF("optional");
            writeShape(optional.value(), out);
        } else if (shape instanceof Shape.ListOf list) {
            out.writeUTF("list");
            writeShape(list.element(), out);
        } else if (shape instanceof Shape.MapOf map) {
            out.writeUTF("map");
            writeShape(map.value(), out);
        } else if (shape instanceof Shape.Enumeration choice) {
            out.writeUTF("enum");
            out.writeUTF(choice.name());
            write(new Shape.ListOf(Shape.Scalar.TEXT), choice.constants(), out);
        } else if (shape instanceof Shape.Struct struct) {
            out.writeUTF("struct");
            out.writeUTF(struct.name());
            out.writeInt(struct.fields().size());
            for (Shape.Field field : struct.fields()) {
                write(Shape.Scalar.TEXT, field.name(), out);
                write(Shape.Scalar.TEXT, field.identifier(), out);
                writeShape(field.shape(), out);
            }
            out.writeBoolean(struct.tuple());
        } else {
            out.writeUTF(((Shape.Scalar) shape).name());
        }
    }

    static Shape readShape(DataInput in) throws IOException {
        String kind = in.readUTF();
        return switch (kind) {
            case "optional" -> new Shape.OptionalOf(readShape(in));
            case "list" -> new Shape.ListOf(readShape(in));
            case "map" -> new Shape.MapOf(readShape(in));
            case "enum" ->
                new Shape.Enumeration(
                        in.readUTF(),
                        Values.list(read(new Shape.ListOf(Shape.Scalar.TEXT), in)).stream()
                                .map(String::valueOf)
                                .toList());
            case "struct" -> {
                String name = in.readUTF();
                List<Shape.Field> fields = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--) {
                    fields.add(new Shape.Field(text(in), text(in), readShape(in)));
                }
                yield new Shape.Struct(name, fields, in.readBoolean());
            }
            default -> Shape.Scalar.valueOf(kind);
        };
    }

    static void write(Shape shape, @Nullable Object value, DataOutput out) throws IOException {
        if (shape instanceof Shape.OptionalOf optional) {
            out.writeBoolean(value != null);
            if (value != null) {
                write(optional.value(), value, out);
            }
        } else if (shape instanceof Shape.Struct struct) {
            for (Shape.Field field : struct.fields()) {
                write(field.shape(), Values.map(value).get(field.name()), out);
            }
        } else if (shape instanceof Shape.ListOf list) {
            out.writeInt(Values.list(value).size());
            for (Object item : Values.list(value)) {
                write(list.element(), item, out);
            }
        } else if (shape instanceof Shape.MapOf map) {
            out.writeInt(Values.map(value).size());
            for (Map.Entry<String, @Nullable Object> entry : Values.map(value).entrySet()) {
                write(Shape.Scalar.TEXT, entry.getKey(), out);
                write(map.value(), entry.getValue(), out);
            }
        } else if (value instanceof String text) {
            out.writeInt(text.length());
            out.writeChars(text);
        } else if (value instanceof byte[] bytes) {
            out.writeInt(bytes.length);
            out.write(bytes);
        } else if (value instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (value instanceof Float || value instanceof Double) {
            out.writeDouble(((Number) value).doubleValue());
        } else {
            out.writeLong(((Number) requireNonNull(value)).longValue());
        }
    }

    static @Nullable Object read(Shape shape, DataInput in) throws IOException {
        if (shape instanceof Shape.OptionalOf optional) {
            return in.readBoolean() ? read(optional.value(), in) : null;
        } else if (shape instanceof Shape.Scalar scalar) {
            return scalar(scalar, in);
        } else if (shape instanceof Shape.Enumeration) {
            return text(in);
        } else if (shape instanceof Shape.ListOf list) {
            List<@Nullable Object> items = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                items.add(read(list.element(), in));
            }
            return items;
        }
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        if (shape instanceof Shape.MapOf map) {
            for (int left = in.readInt(); left > 0; left--) {
                entries.put(text(in), read(map.value(), in));
            }
        } else {
            for (Shape.Field field : ((Shape.Struct) shape).fields()) {
                entries.put(field.name(), read(field.shape(), in));
            }
        }
        return entries;
    }

    private static Object scalar(Shape.Scalar scalar, DataInput in) throws IOException {
        return switch (scalar) {
            case BOOL -> in.readBoolean();
            case INT8, INT16, INT32, INT64 -> Values.number(scalar, in.readLong());
            case FLOAT, DOUBLE -> Values.number(scalar, in.readDouble());
            case TEXT -> text(in);
            case BYTES -> {
                byte[] bytes = new byte[in.readInt()];
                in.readFully(bytes);
                yield bytes;
            }
        };
    }

    private static String text(DataInput in) throws IOException {
        char[] text = new char[in.readInt()];
        for (int i = 0; i < text.length; i++) {
            text[i] = in.readChar();
        }
        return new String(text);
    }
}
