package org.wirebench.codec.chronicle;

import java.io.IOException;
import net.openhft.chronicle.bytes.BytesMarshallable;
import net.openhft.chronicle.wire.Marshallable;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import org.jspecify.annotations.Nullable;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.Recycler;
import org.wirebench.message.UserPayload;
import org.wirebench.protocol.value.Members;

/** A Marshallable, through its own methods and converters. Decoding refills one instance, as Chronicle's users do. */
final class OwnMarshalling {
    private OwnMarshalling() {}

    /** Null for any other class. Chronicle cannot fill a record. */
    static @Nullable Support onWire(ObjectType type, WireFormat format) {
        return takes(type, Marshallable.class)
                ? onWire(type.messageClass().asSubclass(Marshallable.class), format, traits(format.readable()))
                : null;
    }

    /** Writes message classes that leave their marshalling to Chronicle. */
    static void generate(Workspace out) throws IOException {
        out.model(Model.Style.REUSABLE, (struct, type, model) -> type.superclass(SelfDescribingMarshallable.class));
    }

    static Support selfDescribing(GeneratedClasses classes) {
        return onWire(
                classes.ownClass().asSubclass(Marshallable.class),
                WireFormat.BINARY,
                new Traits(true, true, Recycler.reusesText(classes.shape()), Integer.BYTES, false));
    }

    private static <M extends Marshallable> Support onWire(Class<M> type, WireFormat format, Traits traits) {
        return new Support.Supported<>(
                type,
                () -> {
                    M target = type.cast(Members.of(type).blank());
                    return new WireCodec<M>(format, UserPayload.NO_SHAPE) {
                        {
                            wire.classLookup(wire.classLookup().wrap(type.getClassLoader()));
                        }

                        @Override
                        protected void write(M message) {
                            message.writeMarshallable(wire);
                        }

                        @Override
                        protected M read() {
                            target.readMarshallable(wire);
                            return target;
                        }
                    };
                },
                traits);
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
