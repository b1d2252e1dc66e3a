package org.wirebench.protocol.binary;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.text.Value;

/** Bytes that do not describe themselves, as a value: {@code "@hex"}, and a list of rows. */
public final class RawBytes {
    private static final Value HEX = new Value.Text("@hex");
    private static final Value OFFSET = new Value.Text("@offset");
    private static final HexFormat FORMAT = HexFormat.ofDelimiter(" ");
    private static final int ROW = 16;

    private RawBytes() {}

    static Value of(ByteBuffer bytes) {
        return new Value.Mapping(List.of(rows(bytes)));
    }

    /** A whole document, labelled with where it starts in its stream. */
    public static Value at(long offset, ByteBuffer bytes) {
        return new Value.Mapping(List.of(new Value.Entry(OFFSET, new Value.Int(offset)), rows(bytes.duplicate())));
    }

    private static Value.Entry rows(ByteBuffer bytes) {
        List<Value> rows = new ArrayList<>();
        byte[] row = new byte[ROW];
        while (bytes.hasRemaining()) {
            int length = Math.min(ROW, bytes.remaining());
            bytes.get(row, 0, length);
            rows.add(new Value.Text(FORMAT.formatHex(row, 0, length)));
        }
        return new Value.Entry(HEX, new Value.Sequence(rows));
    }

    /** Whether a value has this form. */
    public static boolean isRaw(Value value) {
        return value instanceof Value.Mapping mapping && rowsOf(mapping) != null;
    }

    private static Value.@Nullable Sequence rowsOf(Value.Mapping mapping) {
        List<Value.Entry> entries = mapping.entries();
        int at = !entries.isEmpty() && entries.get(0).key().equals(OFFSET) ? 1 : 0;
        return entries.size() == at + 1
                        && entries.get(at).key().equals(HEX)
                        && entries.get(at).value() instanceof Value.Sequence rows
                ? rows
                : null;
    }

    /** The bytes that a mapping stands for, if it has this form. */
    static Optional<byte[]> in(Value.Mapping mapping) {
        Value.Sequence rows = rowsOf(mapping);
        if (rows == null) {
            return Optional.empty();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Value row : rows.items()) {
            if (!(row instanceof Value.Text text) || !isRow(text.value())) {
                throw new IllegalArgumentException("each row of @hex must be bytes in quotes, such as \"00 ff\"");
            }
            bytes.writeBytes(FORMAT.parseHex(text.value()));
        }
        return Optional.of(bytes.toByteArray());
    }

    private static boolean isRow(String row) {
        return row.length() % 3 == 2
                && IntStream.range(0, row.length())
                        .allMatch(i -> i % 3 == 2 ? row.charAt(i) == ' ' : HexFormat.isHexDigit(row.charAt(i)));
    }
}
