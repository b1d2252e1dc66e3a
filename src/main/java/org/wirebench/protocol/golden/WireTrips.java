package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.Call;
import org.wirebench.protocol.wire.MethodWire;
import org.wirebench.protocol.wire.PlainChronicle;
import org.wirebench.protocol.wire.WireException;
import org.wirebench.protocol.wire.WireMessages;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/**
 * Passes messages through wires, and words what goes wrong so that it shows no scrubbed value. A failure is worded as
 * late as it can be, since paths may be given after the message.
 */
final class WireTrips {
    private static final String LEFT_OUT = "left out, as it may show a scrubbed value";

    private final Scrubber scrubber;
    private final List<Change> changes = new ArrayList<>();
    private final Map<Object, MethodWire> methodWires = new HashMap<>();
    private @Nullable Supplier<AssertionFailedError> failure;

    WireTrips(Scrubber scrubber) {
        this.scrubber = scrubber;
    }

    /** What comes back from the wire, changed or not. Only a call may have no wire, and then takes a lossless one. */
    <T> T through(@Nullable WireType wire, T message) {
        return discreetly(() -> copy(wire, message));
    }

    <T> T discreetly(Supplier<T> trip) {
        try {
            return trip.get();
        } catch (WireException e) {
            throw discreet(e);
        }
    }

    /** Notes a copy that is recorded in its original's place. A value that its carrier changed would go unchecked. */
    void recorded(String carrier, Recorded original, Recorded copy) {
        if (!original.body().equals(copy.body()) || !original.type().equals(copy.type())) {
            changes.add(new Change(carrier, original, copy, !original.type().equals(copy.type())));
        }
    }

    /** Notes anything that the wire changes, also where a golden file would not show it. */
    void mustSurvive(WireType wire, Object message) {
        mustSurvive(title(wire), wire, message, before -> copy(wire, message));
    }

    /** The same, with no help from Wirebench. A call never has any. */
    void mustSurvivePlain(WireType wire, Object message) {
        mustSurvive("plain Chronicle on " + title(wire), wire, message, before -> {
            requirePlain(before);
            return message instanceof Call
                    ? copy(wire, message)
                    : PlainChronicle.copy(wire, message, Recording.kindOf(message));
        });
    }

    static void requirePlain(Recorded message) {
        PlainChronicle.obstacle(message.snapshot().classes()).ifPresent(obstacle -> {
            throw new IllegalArgumentException(message.type() + ": " + obstacle
                    + ". Use a class that extends SelfDescribingMarshallable, with null for an absent value");
        });
    }

    static String title(@Nullable WireType wire) {
        return wire == null ? "Chronicle's method writer and reader" : "the " + wire + " wire";
    }

    private void mustSurvive(String carrier, WireType wire, Object message, Function<Recorded, Object> trip) {
        String headline = headline(
                message instanceof Call call ? call.name() : message.getClass().getSimpleName(), carrier);
        try {
            Recorded before = Recorded.of(message, Recording.SNAPSHOTS.series().of(message));
            Object copy = trip.apply(before);
            Recorded after = Recorded.of(message, Recording.SNAPSHOTS.series().ofCopy(copy, message));
            if (!before.body().equals(after.body())) {
                changes.add(new Change(carrier, before, after, true));
                return;
            }
            // A snapshot does not tell an Integer from a Long, or show a field that a Marshallable omits.
            WireMessages.requireUnchanged(wire, contentOf(message), contentOf(copy));
        } catch (RuntimeException e) {
            failLater(() -> {
                RuntimeException shown = e instanceof WireException fault ? discreet(fault) : e;
                return new AssertionFailedError(headline + ": " + shown.getMessage(), shown);
            });
        }
    }

    private static Object contentOf(Object message) {
        return message instanceof Call call
                ? call.steps().stream()
                        .flatMap(step -> step.arguments().stream())
                        .toArray()
                : message;
    }

    /** Keeps the first failure for {@link #judge}. On a connection's thread, nobody would see it. */
    void failLater(Supplier<AssertionFailedError> first) {
        if (failure == null) {
            failure = first;
        }
    }

    /** Throws for what was noted. The messages tell which keys equal a scrubbed value. */
    void judge(List<Recorded> messages) {
        if (failure != null) {
            throw failure.get();
        }
        for (Change change : changes) {
            List<Recorded> pair = List.of(change.before(), change.after());
            boolean own = change.carrier().endsWith(Serializer.OWN);
            List<Value> bodies = scrubber.apply(pair, new Placeholders()).stream()
                    .map(Recorded::body)
                    .toList();
            if (change.evenIfMasked()
                    || (own
                            ? differBesideMasks(bodies.get(0), bodies.get(1))
                            : !bodies.get(0).equals(bodies.get(1)))) {
                if (own && scrubber.hidesAny()) {
                    // A path may hide a value by its name in the JSON, which these fields need not have.
                    throw new AssertionFailedError(headline(change.before().type(), change.carrier()) + ": "
                            + String.join(", ", Changes.paths(scrubber.contrast(pair)))
                            + " came back changed. The values are " + LEFT_OUT);
                }
                List<Recorded> shown = scrubber.contrast(
                        Stream.concat(messages.stream(), pair.stream()).toList());
                throw loss(change.carrier(), shown.get(messages.size()), shown.get(messages.size() + 1));
            }
        }
    }

    /** A serializer may leave a masked field out on purpose, so that it comes back null. */
    private static boolean differBesideMasks(Value before, Value after) {
        List<Value> parts = ValueParts.of(before);
        List<Value> copies = ValueParts.of(after);
        return !before.equals(Placeholders.ANY)
                && (parts.size() != copies.size()
                        || !ValueParts.with(after, parts).equals(before)
                        || IntStream.range(0, parts.size())
                                .anyMatch(i -> differBesideMasks(parts.get(i), copies.get(i))));
    }

    /** The fault, or only its place if any path was given. */
    IllegalArgumentException discreet(WireException fault) {
        return scrubber.hidesAny()
                ? new IllegalArgumentException(
                        fault.place() + ". The reason is " + LEFT_OUT + ". To see it, run without scrub and mask")
                : fault;
    }

    @SuppressWarnings("unchecked") // What comes back has the class, or the collection interface, of what went in.
    private <T> T copy(@Nullable WireType wire, T message) {
        return message instanceof Call call
                ? (T) methodWires
                        .computeIfAbsent(List.of(call.api(), title(wire)), key -> new MethodWire(call.api(), wire))
                        .carry(call)
                : WireMessages.copy(requireNonNull(wire), message, (Class<T>) Recording.kindOf(message));
    }

    private static String headline(String type, String carrier) {
        return type + " does not survive " + carrier;
    }

    private static AssertionFailedError loss(String carrier, Recorded before, Recorded after) {
        List<String> lines = new ArrayList<>();
        if (!before.type().equals(after.type())) {
            lines.add("It came back as a " + after.type());
        } else if (before.snapshot().arguments().isEmpty()) {
            Changes.collect(before.type(), before.body(), after.body(), lines);
        } else {
            lines.addAll(Changes.between(before.body(), after.body()));
        }
        return new AssertionFailedError(
                headline(before.type(), carrier) + "\n"
                        + (lines.isEmpty() ? "The order of a map differs" : String.join("\n", lines)).indent(2),
                YamlWriter.body(before.body()),
                YamlWriter.body(after.body()));
    }

    private record Change(String carrier, Recorded before, Recorded after, boolean evenIfMasked) {}
}
