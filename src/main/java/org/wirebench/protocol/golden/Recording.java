package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.FromJava;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.value.Snapshot;
import org.wirebench.protocol.wire.WireMessages;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** What one test has recorded so far. A tapped connection may add to it from another thread. */
public final class Recording {
    static final FromJava SNAPSHOTS = new FromJava(WireMessages::selfWritten);

    private final List<Script.Step> steps = new ArrayList<>();
    private final List<Recorded> messages = new ArrayList<>();
    private final FromJava.Series snapshots = SNAPSHOTS.series();
    private final Scrubber scrubber = new Scrubber();
    private final Set<WireType> mustSurvive = new LinkedHashSet<>();
    private @Nullable String title;
    private @Nullable WireType wire;
    private @Nullable Supplier<AssertionFailedError> failure;
    private @Nullable String closed;

    /** From now on nothing would be compared, so recording throws with this reason. */
    public synchronized Recording close(String reason) {
        closed = reason;
        return this;
    }

    public synchronized void requireOpen() {
        if (closed != null) {
            throw new IllegalStateException(closed);
        }
    }

    public synchronized void title(String text) {
        title = text;
    }

    public synchronized void note(String text) {
        steps.add(new Script.Note(text));
    }

    public synchronized void hide(Scrubber.Mode mode, String... paths) {
        scrubber.add(mode, paths);
    }

    public synchronized void over(WireType type) {
        wire = type;
    }

    public synchronized void mustSurvive(WireType type) {
        if (!messages.isEmpty()) {
            throw new IllegalStateException("Call assertSurvives before the first message, so that it sees them all");
        }
        mustSurvive.add(type);
    }

    /** Records what comes back from the chosen wire, if there is one, and returns that. */
    public synchronized <T> T pass(Script.Direction direction, boolean metaData, T message) {
        requireNonNull(message, "A transcript cannot record null. To say that nothing came, use note(...)");
        requireOpen();
        // Also where a wire's copy is recorded, which could hide that the original cannot be recorded whole.
        Snapshot original = snapshots.of(message);
        T arrived = wire == null ? message : through(wire, message);
        checkSurvival(message);
        add(direction, metaData, Recorded.of(arrived, wire == null ? original : snapshots.ofCopy(arrived, message)));
        return arrived;
    }

    /** Records a message that a connection is about to send, or has decoded. */
    public synchronized void observed(Script.Direction direction, Object message) {
        try {
            add(
                    direction,
                    false,
                    Recorded.of(
                            message, snapshots.ofCopy(message, direction == Script.Direction.SENT ? message : null)));
        } catch (IllegalArgumentException e) {
            failLater(() -> new AssertionFailedError("A tapped message cannot be recorded. " + e.getMessage(), e));
        }
        checkSurvival(message);
    }

    private void add(Script.Direction direction, boolean metaData, Recorded message) {
        steps.add(message.as(direction, metaData));
        messages.add(message);
    }

    /** The scrubbed transcript. Throws if a path matched nothing, or a message did not survive a wire that it had to. */
    synchronized Script finish() {
        close(
                "This Transcript's test has ended, so nothing would compare the message. Ask for a Transcript in each test");
        Iterator<Recorded> scrubbed =
                scrubber.apply(messages, new Placeholders()).iterator();
        Optional<String> complaint = scrubber.complaint("this test's messages");
        if (complaint.isPresent() && !messages.isEmpty()) {
            throw new AssertionFailedError(complaint.get());
        } else if (failure != null) {
            throw failure.get();
        }
        return new Script(
                title,
                steps.stream()
                        .map(step -> step instanceof Script.Message message
                                ? message.withBody(scrubbed.next().body())
                                : step)
                        .toList());
    }

    static Class<?> kindOf(Object message) {
        // Which class List.of or Map.of returns depends on the size and the JDK.
        return Stream.<Class<?>>of(List.class, Set.class, Map.class)
                .filter(kind -> kind.isInstance(message))
                .findFirst()
                .orElse(message instanceof Enum<?> constant ? constant.getDeclaringClass() : message.getClass());
    }

    @SuppressWarnings("unchecked") // What comes back has the class, or the collection interface, of what went in.
    static <T> T through(WireType wire, T message) {
        return WireMessages.copy(wire, message, (Class<T>) kindOf(message));
    }

    // On a connection's thread, nobody would see it.
    private void failLater(Supplier<AssertionFailedError> first) {
        if (failure == null) {
            failure = first;
        }
    }

    private void checkSurvival(Object message) {
        for (WireType type : mustSurvive) {
            String headline = message.getClass().getSimpleName() + " does not survive the " + type + " wire";
            try {
                Recorded before = Recorded.of(message, SNAPSHOTS.series().of(message));
                Object copy = through(type, message);
                Recorded after = Recorded.of(message, SNAPSHOTS.series().ofCopy(copy, message));
                if (!before.body().equals(after.body())) {
                    failLater(() -> loss(headline, scrubber.contrast(List.of(before, after))));
                } else {
                    // A snapshot does not tell an Integer from a Long, or show a field that a Marshallable omits.
                    try {
                        WireMessages.requireUnchanged(type, message, copy);
                    } catch (IllegalArgumentException e) {
                        String field = WireMessages.changedField(message, copy).orElseThrow();
                        failLater(() -> new AssertionFailedError(headline + ": "
                                + (scrubber.hidesAny()
                                        ? field
                                                + " would change in a way that the golden file does not show. Its value is left out, as it may be scrubbed"
                                        : e.getMessage())));
                    }
                }
            } catch (RuntimeException e) {
                failLater(() -> new AssertionFailedError(headline + ": " + e.getMessage(), e));
            }
        }
    }

    private static AssertionFailedError loss(String headline, List<Recorded> pair) {
        Value before = pair.get(0).body();
        Value after = pair.get(1).body();
        List<String> changes = new ArrayList<>();
        Changes.collect(pair.get(0).type(), before, after, changes);
        return new AssertionFailedError(
                headline + "\n"
                        + (changes.isEmpty() ? "The order of a map differs" : String.join("\n", changes)).indent(2),
                YamlWriter.body(before),
                YamlWriter.body(after));
    }
}
