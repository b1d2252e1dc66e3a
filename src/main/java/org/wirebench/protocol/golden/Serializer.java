package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Call;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.wire.MethodWire;
import org.wirebench.protocol.wire.PlainChronicle;
import org.wirebench.protocol.wire.WireException;
import org.wirebench.protocol.wire.WireMessages;

/**
 * Turns the messages of one class, or the calls of one interface, into bytes and back.
 *
 * @param via {@link #OWN}, or the name of a wire
 */
public record Serializer(
        String via, Class<?> type, Step<Object, byte[]> encoder, Step<byte[], @Nullable Object> decoder) {
    public static final String OWN = "own serializer";

    /** One direction. */
    public interface Step<A, B extends @Nullable Object> {
        B apply(A from) throws Exception;
    }

    static Serializer on(WireType wire, Class<?> type) {
        if (isApi(type)) {
            return new Serializer(
                    wire.name(),
                    type,
                    call -> new MethodWire(type, wire).encode((Call) call),
                    bytes -> new MethodWire(type, wire).decode(bytes));
        }
        return PlainChronicle.marshals(type)
                ? new Serializer(
                        wire.name(),
                        type,
                        message -> PlainChronicle.encode(wire, message),
                        bytes -> PlainChronicle.decode(wire, bytes, type))
                : new Serializer(
                        wire.name(),
                        type,
                        message -> WireMessages.encode(wire, message),
                        bytes -> WireMessages.decode(wire, bytes, type));
    }

    private static boolean isApi(Class<?> type) {
        return type.isInterface() && !Members.isJdk(type);
    }

    boolean carriesCalls() {
        return !isOwn() && isApi(type);
    }

    boolean isOwn() {
        return via.equals(OWN);
    }

    /** As in "does not survive ...". */
    String title() {
        return isOwn() ? "its " + OWN : "the " + via + " wire";
    }

    /** Throws {@link WireException}. The result is the caller's to keep. */
    byte[] encode(Object message) {
        return attempt(
                "write",
                () -> requireNonNull(encoder.apply(message), "it gave null").clone());
    }

    /** Throws {@link WireException}. */
    Object decode(byte[] bytes) {
        return attempt("read", () -> requireNonNull(decoder.apply(bytes.clone()), "it gave null"));
    }

    private <T> T attempt(String verb, Callable<T> work) {
        try {
            return work.call();
        } catch (WireException e) {
            throw e;
        } catch (Exception e) {
            String place = "cannot " + verb + " " + type.getSimpleName() + " with " + title();
            throw new WireException(place, place + ": " + e, e);
        }
    }
}
