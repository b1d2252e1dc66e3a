package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.FromJava;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.wire.WireMessages;
import org.wirebench.text.Document;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** What one test has recorded so far. A tapped connection may add to it from another thread. */
public final class Recording {
    static final FromJava SNAPSHOTS = new FromJava(WireMessages::selfWritten);

    private final List<Script.Step> steps = new ArrayList<>();
    private final Scrubber scrubber = new Scrubber();
    private final Set<WireType> mustSurvive = new LinkedHashSet<>();
    private @Nullable String title;
    private @Nullable WireType wire;
    private @Nullable AssertionFailedError loss;

    public synchronized void title(String text) {
        title = text;
    }

    public synchronized void note(String text) {
        steps.add(new Script.Note(text));
    }

    public synchronized void scrub(String... paths) {
        scrubber.scrub(paths);
    }

    public synchronized void mask(String... paths) {
        scrubber.mask(paths);
    }

    public synchronized void over(WireType type) {
        wire = type;
    }

    public synchronized void mustSurvive(WireType type) {
        if (steps.stream().anyMatch(Script.Message.class::isInstance)) {
            throw new IllegalStateException("Call assertSurvives before the first message, so that it sees them all");
        }
        mustSurvive.add(type);
    }

    /** Records what comes back from the chosen wire, if there is one, and returns that. */
    public synchronized <T> T pass(Script.Direction direction, boolean metaData, T message) {
        requireNonNull(message, "A transcript cannot record null. To say that nothing came, use note(...)");
        T arrived = wire == null ? message : through(wire, message);
        checkSurvival(message);
        steps.add(snapshot(direction, metaData, arrived));
        return arrived;
    }

    /** Records a message that has already been through a wire. */
    public synchronized void observed(Script.Direction direction, Object message) {
        steps.add(snapshot(direction, false, message));
        checkSurvival(message);
    }

    /** The scrubbed transcript. Throws if a message did not survive a wire that it had to. */
    synchronized Script finish() {
        if (loss != null) {
            throw loss;
        }
        Placeholders placeholders = new Placeholders();
        return new Script(
                title,
                steps.stream()
                        .map(step ->
                                step instanceof Script.Message message ? scrubber.apply(message, placeholders) : step)
                        .toList());
    }

    synchronized String hint() {
        return scrubber.hint();
    }

    static Script.Message snapshot(Script.Direction direction, boolean metaData, Object message) {
        return new Script.Message(
                direction, kindOf(message).getSimpleName(), new Document(metaData, SNAPSHOTS.snapshot(message)));
    }

    private static Class<?> kindOf(Object message) {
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

    // The failure waits for the test's end: on a connection's thread, nobody would see it.
    private void checkSurvival(Object message) {
        String name = message.getClass().getSimpleName();
        for (WireType type : mustSurvive) {
            if (loss != null) {
                return;
            }
            String headline = name + " does not survive the " + type + " wire";
            try {
                Value before = SNAPSHOTS.snapshot(message);
                Object copy = through(type, message);
                Value after = SNAPSHOTS.snapshot(copy, message);
                if (before.equals(after)) {
                    // A snapshot does not tell an Integer from a Long, or show a field that a Marshallable fails to
                    // write.
                    WireMessages.requireUnchanged(type, message, copy);
                } else {
                    List<String> changes = new ArrayList<>();
                    Changes.collect(name, before, after, changes);
                    loss = new AssertionFailedError(
                            headline + "\n" + String.join("\n", changes).indent(2),
                            YamlWriter.body(before),
                            YamlWriter.body(after));
                }
            } catch (RuntimeException e) {
                loss = new AssertionFailedError(headline + ": " + e.getMessage(), e);
            }
        }
    }
}
