package org.wirebench.codec.protobuf;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.MessageLite;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.wirebench.codec.Codec;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.Prebuilder;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** The base of the generated codecs. Protobuf is fastest on a plain array. */
public abstract class ProtobufCodec<M> implements Codec<M> {
    // The default is 100, and one level of a shape can take three messages.
    private static final int RECURSION_LIMIT = 1000;

    private final Shape.Struct shape;
    private byte[] array = new byte[256];
    private int size;

    protected ProtobufCodec(Shape.Struct shape) {
        this.shape = shape;
    }

    protected abstract MessageLite build(M message);

    /** Reads the buffer from its start. Protobuf has no way to reuse one. */
    protected final CodedInputStream input() {
        CodedInputStream input = CodedInputStream.newInstance(array, 0, size);
        input.setRecursionLimit(RECURSION_LIMIT);
        return input;
    }

    /** Finds a field by its number in the message's own schema. */
    protected final FieldReader numbered(Shape.Field field, Descriptor message) {
        FieldDescriptor found = message.findFieldByName("f" + (shape.fields().indexOf(field) + 1));
        int[] constants = found.getType() == FieldDescriptor.Type.ENUM
                ? found.getEnumType().getValues().stream()
                        .mapToInt(EnumValueDescriptor::getNumber)
                        .toArray()
                : new int[0];
        return new NumberedFieldReader(this, field.shape(), found.getNumber(), found.getLiteType(), constants);
    }

    /** The same for the lite runtime, which has no descriptors, and so only for a schema of Wirebench's own. */
    protected final FieldReader numbered(Shape.Field field) {
        Shape single = Shapes.required(field.shape());
        WireFormat.FieldType type = !(single instanceof Shape.Scalar scalar)
                ? WireFormat.FieldType.ENUM
                : scalar == Shape.Scalar.TEXT
                        ? WireFormat.FieldType.STRING
                        : WireFormat.FieldType.valueOf(scalar.name().replaceFirst("INT(8|16)", "INT32"));
        int constants = single instanceof Shape.Enumeration enumeration
                ? enumeration.constants().size()
                : 0;
        return new NumberedFieldReader(
                this,
                field.shape(),
                shape.fields().indexOf(field) + 1,
                type,
                IntStream.rangeClosed(0, constants).toArray());
    }

    /** Finds a field by its name in a schemaless message. */
    protected final FieldReader named(Shape.Field field) {
        return new NamedFieldReader(this, field.name());
    }

    protected final byte[] array() {
        return array;
    }

    @Override
    public final void encode(M message) throws IOException {
        write(build(message));
    }

    @Override
    public final Prebuilder<M> prebuilder() {
        return new Prebuilder<>() {
            @Override
            public Object build(M message) {
                return ProtobufCodec.this.build(message);
            }

            @Override
            public void encode(Object built) throws IOException {
                write((MessageLite) built);
            }
        };
    }

    @Override
    public final int size() {
        return size;
    }

    @Override
    public final void copyTo(ByteBuffer target) {
        target.put(array, 0, size);
    }

    @Override
    public final void load(ByteBuffer source) {
        resize(source.remaining());
        source.get(array, 0, size);
    }

    private void write(MessageLite message) throws IOException {
        // Asking for the size first would walk a flat message twice. Verification grows the array before any timing.
        try {
            fill(message);
        } catch (CodedOutputStream.OutOfSpaceException full) {
            resize(message.getSerializedSize());
            fill(message);
        }
    }

    private void fill(MessageLite message) throws IOException {
        CodedOutputStream output = CodedOutputStream.newInstance(array);
        message.writeTo(output);
        size = output.getTotalBytesWritten();
    }

    private void resize(int newSize) {
        if (newSize > array.length) {
            array = new byte[Math.max(newSize, newSize + newSize / 8)];
        }
        size = newSize;
    }
}
