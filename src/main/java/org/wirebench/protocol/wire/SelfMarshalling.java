package org.wirebench.protocol.wire;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.BinaryWire;
import net.openhft.chronicle.wire.Marshallable;
import net.openhft.chronicle.wire.Wire;
import net.openhft.chronicle.wire.WireOut;
import org.wirebench.protocol.binary.BinaryReader;

/** Marshallables, which write and read themselves. */
final class SelfMarshalling {
    private SelfMarshalling() {}

    /** Loads some of Chronicle's interfaces, and initialises nothing. */
    static boolean hasOwnWriter(Class<?> type) {
        try {
            return WireKind.marshalsItself(type)
                    && !type.getMethod("writeMarshallable", WireOut.class)
                            .getDeclaringClass()
                            .getName()
                            .startsWith("net.openhft.");
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("every Marshallable has writeMarshallable", e);
        }
    }

    /** Whether an instance may write more than its ordinary fields hold. */
    static boolean mayWriteTransients(Class<?> type) {
        return hasOwnWriter(type)
                && Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                        .flatMap(c -> Arrays.stream(c.getDeclaredFields()))
                        .anyMatch(field -> Modifier.isTransient(field.getModifiers()));
    }

    static void write(Object message, Wire wire, FieldTrail trail) {
        trail.meet(message);
        ((Marshallable) message).writeMarshallable(wire);
    }

    static Object read(Class<?> type, Wire wire, FieldTrail trail) {
        Marshallable message = (Marshallable) Instances.blank(type);
        trail.meet(message);
        ((AllowedClasses) wire.classLookup()).allowOnly(type);
        if (wire instanceof BinaryWire) {
            // Chronicle allocates whatever a length announces, so the lengths are checked first.
            BinaryReader.readUnlessRaw(ByteBuffer.wrap(wire.bytes().toByteArray()));
        }
        message.readMarshallable(wire);
        return message;
    }
}
