package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.wire.WireException;
import org.wirebench.protocol.wire.WireMessages;
import org.wirebench.text.YamlWriter;

/**
 * Passes messages through wires, and words what goes wrong so that it shows no scrubbed value. A failure is worded as
 * late as it can be, since paths may be given after the message.
 */
final class WireTrips {
    private static final String LEFT_OUT = "left out, as it may show a scrubbed value";

    private final Scrubber scrubber;
    private final List<Change> changes = new ArrayList<>();
    private @Nullable Supplier<AssertionFailedError> failure;

    WireTrips(Scrubber scrubber) {
        this.scrubber = scrubber;
    }

    /** What comes back from the wire, changed or not. */
    <T> T through(WireType wire, T message) {
        try {
            return copy(wire, message);
        } catch (WireException e) {
            throw discreet(e);
        }
    }

    /** Notes a copy that is recorded in its original's place. A value that the wire changed would go unchecked. */
    void recorded(WireType wire, Recorded original, Recorded copy) {
        if (!original.body().equals(copy.body())) {
            changes.add(new Change(wire, original, copy, false));
        }
    }

    /** Notes anything that the wire changes, also where a golden file would not show it. */
    void mustSurvive(WireType wire, Object message) {
        String headline = headline(message.getClass().getSimpleName(), wire);
        try {
            Recorded before = Recorded.of(message, Recording.SNAPSHOTS.series().of(message));
            Object copy = copy(wire, message);
            Recorded after = Recorded.of(message, Recording.SNAPSHOTS.series().ofCopy(copy, message));
            if (!before.body().equals(after.body())) {
                changes.add(new Change(wire, before, after, true));
                return;
            }
            // A snapshot does not tell an Integer from a Long, or show a field that a Marshallable omits.
            WireMessages.requireUnchanged(wire, message, copy);
        } catch (RuntimeException e) {
            failLater(() -> {
                RuntimeException shown = e instanceof WireException fault ? discreet(fault) : e;
                return new AssertionFailedError(headline + ": " + shown.getMessage(), shown);
            });
        }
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
            if (change.evenIfMasked() || differ(scrubber.apply(pair, new Placeholders()))) {
                List<Recorded> shown = scrubber.contrast(
                        Stream.concat(messages.stream(), pair.stream()).toList());
                throw loss(change.wire(), shown.get(messages.size()), shown.get(messages.size() + 1));
            }
        }
    }

    private static boolean differ(List<Recorded> pair) {
        return !pair.get(0).body().equals(pair.get(1).body());
    }

    /** The fault, or only its place if any path was given. */
    IllegalArgumentException discreet(WireException fault) {
        return scrubber.hidesAny()
                ? new IllegalArgumentException(
                        fault.place() + ". The reason is " + LEFT_OUT + ". To see it, run without scrub and mask")
                : fault;
    }

    @SuppressWarnings("unchecked") // What comes back has the class, or the collection interface, of what went in.
    private static <T> T copy(WireType wire, T message) {
        return WireMessages.copy(wire, message, (Class<T>) Recording.kindOf(message));
    }

    private static String headline(String type, WireType wire) {
        return type + " does not survive the " + wire + " wire";
    }

    private static AssertionFailedError loss(WireType wire, Recorded before, Recorded after) {
        List<String> lines = new ArrayList<>();
        Changes.collect(before.type(), before.body(), after.body(), lines);
        return new AssertionFailedError(
                headline(before.type(), wire) + "\n"
                        + (lines.isEmpty() ? "The order of a map differs" : String.join("\n", lines)).indent(2),
                YamlWriter.body(before.body()),
                YamlWriter.body(after.body()));
    }

    private record Change(WireType wire, Recorded before, Recorded after, boolean evenIfMasked) {}
}
