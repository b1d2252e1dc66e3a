package org.wirebench.codec.thrift;

import java.util.List;
import org.apache.thrift.TBaseHelper;
import org.apache.thrift.TException;
import org.apache.thrift.partial.TFieldData;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TType;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.FieldValue;
import org.wirebench.message.Shape;

/** Skips fields until it meets the one with its id, by the calls of Thrift's partial deserialization. */
final class ThriftFieldReader implements FieldReader {
    private final ThriftCodec<?> codec;
    private final int id;
    private final Shape.Scalar scalar;
    private final @Nullable List<String> constants;

    ThriftFieldReader(ThriftCodec<?> codec, int id, Shape value) {
        this.codec = codec;
        this.id = id;
        scalar = value instanceof Shape.Scalar kind ? kind : Shape.Scalar.INT32;
        constants = value instanceof Shape.Enumeration enumeration ? enumeration.constants() : null;
    }

    @Override
    public void read(FieldValue into) throws TException {
        TProtocol in = codec.input();
        in.readStructBegin();
        for (int field = in.readFieldBeginData();
                TFieldData.getType(field) != TType.STOP;
                field = in.readFieldBeginData()) {
            if (TFieldData.getId(field) == id) {
                readValue(in, into);
                return;
            }
            in.skip(TFieldData.getType(field));
            in.readFieldEnd();
        }
        into.set(null);
    }

    private void readValue(TProtocol in, FieldValue into) throws TException {
        if (constants != null) {
            into.set(constants.get(in.readI32()));
            return;
        }
        switch (scalar) {
            case BOOL -> into.set(in.readBool());
            case INT8 -> into.set(in.readByte());
            case INT16 -> into.set(in.readI16());
            case INT32 -> into.set(in.readI32());
            case INT64 -> into.set(in.readI64());
            case FLOAT, DOUBLE -> into.set(in.readDouble());
            case TEXT -> into.set(in.readString());
            case BYTES -> into.set(TBaseHelper.byteBufferToByteArray(in.readBinary()));
        }
    }
}
