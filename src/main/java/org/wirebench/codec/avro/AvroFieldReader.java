package org.wirebench.codec.avro;

import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.Decoder;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.FieldValue;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Skips the fields before its own. Avro's bytes have neither tags nor offsets. */
final class AvroFieldReader implements FieldReader {
    private final AvroCodec<?, ?> codec;
    private final Schema[] before;
    private final int nullBranch;
    private final int fixedSize;
    private final Schema.Type type;
    private final List<String> constants;

    AvroFieldReader(AvroCodec<?, ?> codec, Schema record, int position, Shape shape) {
        this.codec = codec;
        before = record.getFields().stream()
                .limit(position)
                .map(Schema.Field::schema)
                .toArray(Schema[]::new);
        Schema own = record.getFields().get(position).schema();
        nullBranch = own.isUnion() ? own.getIndexNamed("null") : -1;
        type = AvroWalk.withoutNull(own).getType();
        fixedSize = type == Schema.Type.FIXED ? AvroWalk.withoutNull(own).getFixedSize() : 0;
        constants =
                Shapes.required(shape) instanceof Shape.Enumeration enumeration ? enumeration.constants() : List.of();
    }

    @Override
    public void read(FieldValue into) throws IOException {
        Decoder in = codec.input();
        for (Schema skipped : before) {
            GenericDatumReader.skip(skipped, in);
        }
        if (nullBranch >= 0 && in.readIndex() == nullBranch) {
            into.set(null);
            return;
        }
        switch (type) {
            case BOOLEAN -> into.set(in.readBoolean());
            case INT -> into.set(in.readInt());
            case LONG -> into.set(in.readLong());
            case FLOAT -> into.set(in.readFloat());
            case DOUBLE -> into.set(in.readDouble());
            case STRING -> into.set(in.readString());
            case BYTES -> into.set(in.readBytes(null).array());
            case FIXED -> {
                byte[] bytes = new byte[fixedSize];
                in.readFixed(bytes);
                into.set(bytes);
            }
            case ENUM -> into.set(constants.get(in.readEnum()));
            default -> throw new IllegalStateException(type + " is no single value");
        }
    }
}
