package org.wirebench.codec.flatbuffers;

import com.google.flatbuffers.Table;
import java.nio.ByteBuffer;
import java.util.Objects;

/** A flyweight over any table, which opens to generated code the methods that flatc's classes inherit. */
public final class TableView extends Table {
    public TableView at(int position, ByteBuffer buffer) {
        __reset(position, buffer);
        return this;
    }

    /** Where the field's value is in the buffer, or 0 if it is absent. */
    public int find(int vtableOffset) {
        int offset = __offset(vtableOffset);
        return offset == 0 ? 0 : offset + bb_pos;
    }

    public String string(int position) {
        return __string(position);
    }

    public byte[] bytes(int position) {
        int vector = __indirect(position);
        int length = bb.getInt(vector);
        Objects.checkFromIndexSize(vector + FlatLayout.OFFSET_SIZE, length, bb.limit());
        byte[] bytes = new byte[length];
        bb.get(vector + FlatLayout.OFFSET_SIZE, bytes);
        return bytes;
    }
}
