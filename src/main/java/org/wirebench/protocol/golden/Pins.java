package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Call;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.wire.WireMessages;

/** The serializers of one test, and the bytes that it wants kept in its archive. */
final class Pins {
    private final List<Serializer> own = new ArrayList<>();
    private final Set<WireType> wires = new LinkedHashSet<>();
    private final Set<Class<?>> classes = new LinkedHashSet<>();
    private final List<Serialized> wanted = new ArrayList<>();
    private final Set<Class<?>> asFields = new HashSet<>();
    private boolean asked;

    /** One of today's messages, and whether its bytes may come in another order on the next run. */
    record Fresh(Pin pin, boolean unordered) {}

    void use(Serializer serializer) {
        if (asFields.stream().anyMatch(serializer.type()::isAssignableFrom)) {
            throw new IllegalStateException(
                    "Call bytes before the first " + serializer.type().getSimpleName() + ", so that it sees them all");
        }
        own.add(0, serializer);
    }

    /** The one that was given last, of those that take the message. */
    Optional<Serializer> ownFor(Object message) {
        return own.stream()
                .filter(serializer ->
                        !(message instanceof Call) && serializer.type().isInstance(message))
                .findFirst();
    }

    void ask(@Nullable WireType wire, List<Class<?>> formerTypes) {
        asked = true;
        Optional.ofNullable(wire).ifPresent(wires::add);
        formerTypes.forEach(type -> classes.addAll(JavaType.of(type).candidates()));
    }

    /** Notes a message's class. Returns the serializers of the wires that its bytes are wanted on. */
    List<Serializer> onWires(Object message, boolean hasOwnBytes) {
        Class<?> type = Recording.kindOf(message);
        classes.add(type);
        if (!hasOwnBytes) {
            asFields.add(type);
        }
        if (message instanceof Call call
                && call.steps().stream()
                        .flatMap(step -> step.arguments().stream())
                        .anyMatch(
                                argument -> argument != null && ownFor(argument).isPresent())) {
            throw new IllegalArgumentException(
                    call.name()
                            + " has an argument with a serializer from bytes(...), but Chronicle writes a call's arguments. Leave that serializer out of this test");
        }
        if (asked && wires.isEmpty() && !hasOwnBytes) {
            throw new IllegalArgumentException(type.getSimpleName()
                    + " has no bytes to pin. Give its serializer to bytes(...), or a wire to pinBytes(...)");
        }
        return hasOwnBytes
                ? List.of()
                : wires.stream().map(wire -> Serializer.on(wire, type)).toList();
    }

    void add(Serialized serialized) {
        if (asked) {
            wanted.add(serialized);
        }
    }

    List<Fresh> fresh(ScrubbedBytes scrubbed) {
        return wanted.stream()
                .map(serialized -> {
                    byte[] bytes = scrubbed.archivable(serialized);
                    Recorded decoded = Pin.decode(serialized.serializer(), bytes);
                    return new Fresh(
                            Pin.of(serialized.serializer(), bytes, decoded),
                            decoded.snapshot().hasUnorderedPart());
                })
                .toList();
    }

    /** A name in an archive only picks among the test's own classes, and the others of their sealed types. */
    Serializer readerOf(Pin pin) {
        if (pin.via().equals(Serializer.OWN)) {
            return own.stream()
                    .filter(serializer -> serializer.type().getSimpleName().equals(pin.type()))
                    .findFirst()
                    .orElseThrow(() -> unknown(pin, "bytes(...)"));
        }
        WireMessages.requireAccess();
        List<Class<?>> named = classes.stream()
                .flatMap(Pins::withSiblings)
                .filter(type -> type.getSimpleName().equals(pin.type()))
                .distinct()
                .toList();
        if (named.size() > 1) {
            throw new IllegalArgumentException(
                    "several classes have the name " + pin.type() + ": " + named + ". Rename one");
        }
        return Serializer.on(
                WireType.valueOf(pin.via()),
                named.stream().findFirst().orElseThrow(() -> unknown(pin, "pinBytes(wire, ...)")));
    }

    private static Stream<Class<?>> withSiblings(Class<?> type) {
        return Stream.concat(
                Stream.of(type),
                Stream.concat(Arrays.stream(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()))
                        .filter(Class::isSealed)
                        .flatMap(parent -> JavaType.of(parent).candidates().stream()));
    }

    private static IllegalArgumentException unknown(Pin pin, String call) {
        return new IllegalArgumentException("nothing in this test reads a " + pin.type() + ". Give that class to "
                + call + ". If it was only renamed, change its name in the archive");
    }
}
