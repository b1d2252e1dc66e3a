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

/** Values that say what they are, to bytes and back exactly. They need no shape. */
public final class TreeStream {
    private TreeStream() {}

    public static void write(@Nullable Object value, DataOutput out) throws IOException {
        if (value == null) {
            out.writeUTF("null");
        } else if (value instanceof List<?> items) {
            out.writeUTF("list");
            out.writeInt(items.size());
            for (Object item : items) {
                write(item, out);
            }
        } else if (value instanceof Map<?, ?> entries) {
            out.writeUTF("map");
            out.writeInt(entries.size());
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                ValueStream.write(Shape.Scalar.TEXT, entry.getKey(), out);
                write(entry.getValue(), out);
            }
        } else {
            Shape.Scalar scalar = requireNonNull(Values.scalarOf(value.getClass()));
            out.writeUTF(scalar.name());
            ValueStream.write(scalar, value, out);
        }
    }

    public static @Nullable Object read(DataInput in) throws IOException {
        String kind = in.readUTF();
        if (kind.equals("list")) {
            List<@Nullable Object> items = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                items.add(read(in));
            }
            return items;
        } else if (kind.equals("map")) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                entries.put(String.valueOf(ValueStream.read(Shape.Scalar.TEXT, in)), read(in));
            }
            return entries;
        }
        return kind.equals("null") ? null : ValueStream.read(Shape.Scalar.valueOf(kind), in);
    }
}
