package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.FromJava;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.wire.WireException;
import org.wirebench.protocol.wire.WireMessages;

/** What one test has recorded so far. A tapped connection may add to it from another thread. */
public final class Recording {
    static final FromJava SNAPSHOTS = new FromJava(WireMessages::selfWritten);

    private final List<Script.Step> steps = new ArrayList<>();
    private final List<Recorded> messages = new ArrayList<>();
    private final FromJava.Series snapshots = SNAPSHOTS.series();
    private final Scrubber scrubber = new Scrubber();
    private final WireTrips trips = new WireTrips(scrubber);
    private final Set<WireType> mustSurvive = new LinkedHashSet<>();
    private @Nullable String title;
    private @Nullable WireType wire;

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
        Recorded original = Recorded.of(message, snapshots.of(message));
        T arrived = message;
        Recorded recorded = original;
        if (wire != null) {
            arrived = trips.through(wire, message);
            recorded = Recorded.of(arrived, snapshots.ofCopy(arrived, message));
            trips.recorded(wire, original, recorded);
        }
        checkSurvival(message);
        add(direction, metaData, recorded);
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
            trips.failLater(
                    () -> new AssertionFailedError("A tapped message cannot be recorded. " + e.getMessage(), e));
        }
        checkSurvival(message);
    }

    /** What a tapped connection may say of a fault, which is less if it could show a scrubbed value. */
    public IllegalArgumentException discreet(WireException fault) {
        return trips.discreet(fault);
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
        }
        trips.judge(messages);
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

    private void checkSurvival(Object message) {
        mustSurvive.forEach(type -> trips.mustSurvive(type, message));
    }
}
