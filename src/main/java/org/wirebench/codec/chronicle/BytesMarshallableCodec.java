package org.wirebench.codec.chronicle;

import net.openhft.chronicle.bytes.BytesMarshallable;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.message.Payloads;

/** The six-field message as a {@link BytesMarshallable}, read into one reused instance. */
final class BytesMarshallableCodec<M extends BytesSixField> extends BytesCodec<M> {
    private final M target;

    private BytesMarshallableCodec(M target, boolean stopBit) {
        super(stopBit, Payloads.SIX_FIELD.shape());
        this.target = target;
    }

    static Support support(boolean stopBit) {
        return stopBit ? support(BytesSixField.StopBit.class, true) : support(BytesSixField.Fixed.class, false);
    }

    private static <M extends BytesSixField> Support support(Class<M> type, boolean stopBit) {
        return new Support.Supported<>(
                type,
                () -> new BytesMarshallableCodec<>(type.getDeclaredConstructor().newInstance(), stopBit),
                new Traits(true, true, true, Integer.BYTES, false));
    }

    @Override
    protected void write(M message) {
        message.writeMarshallable(bytes);
    }

    @Override
    protected M read() {
        M target = this.target;
        target.readMarshallable(bytes);
        return target;
    }
}
