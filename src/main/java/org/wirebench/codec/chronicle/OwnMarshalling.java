package org.wirebench.codec.chronicle;

import net.openhft.chronicle.bytes.BytesMarshallable;
import net.openhft.chronicle.wire.Marshallable;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.message.UserPayload;
import org.wirebench.protocol.value.Members;

/** A user's Marshallable, through its own methods and converters. Decoding refills one instance, as Chronicle's users do. */
final class OwnMarshalling {
    private OwnMarshalling() {}

    /** Null for any other class. Chronicle cannot fill a record. */
    static @Nullable Support onWire(ObjectType type, WireFormat format) {
        return !takes(type, Marshallable.class)
                ? null
                : new Support.Supported<>(
                        Marshallable.class,
                        () -> {
                            Marshallable target = (Marshallable)
                                    Members.of(type.messageClass()).blank();
                            return new WireCodec<Marshallable>(format, UserPayload.NO_SHAPE) {
                                @Override
                                protected void write(Marshallable message) {
                                    message.writeMarshallable(wire);
                                }

                                @Override
                                protected Marshallable read() {
                                    target.readMarshallable(wire);
                                    return target;
                                }
                            };
                        },
                        traits(format.readable()));
    }

    static @Nullable Support onBytes(ObjectType type) {
        return !takes(type, BytesMarshallable.class)
                ? null
                : new Support.Supported<>(
                        BytesMarshallable.class,
                        () -> {
                            BytesMarshallable target = (BytesMarshallable)
                                    Members.of(type.messageClass()).blank();
                            return new BytesCodec<BytesMarshallable>(false, UserPayload.NO_SHAPE) {
                                @Override
                                protected void write(BytesMarshallable message) {
                                    message.writeMarshallable(bytes);
                                }

                                @Override
                                protected BytesMarshallable read() {
                                    target.readMarshallable(bytes);
                                    return target;
                                }
                            };
                        },
                        traits(false));
    }

    private static boolean takes(ObjectType type, Class<?> contract) {
        return !type.isMix()
                && contract.isAssignableFrom(type.messageClass())
                && !type.messageClass().isRecord();
    }

    private static Traits traits(boolean readable) {
        return new Traits(true, true, false, Integer.BYTES, readable);
    }
}
