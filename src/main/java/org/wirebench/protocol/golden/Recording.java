package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.Call;
import org.wirebench.protocol.value.FromJava;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.MethodInterfaces;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.value.ToJava;
import org.wirebench.protocol.wire.ChronicleBytes;
import org.wirebench.protocol.wire.WireException;
import org.wirebench.protocol.wire.WireMessages;
import org.wirebench.text.Value;

/** What one test has recorded so far. A tapped connection may add to it from another thread. */
public final class Recording {
    static final FromJava SNAPSHOTS = new FromJava(WireMessages::selfWritten);

    private final List<Script.Step> steps = new ArrayList<>();
    private final List<Recorded> messages = new ArrayList<>();
    private final FromJava.Series snapshots = SNAPSHOTS.series();
    private final Scrubber scrubber = new Scrubber();
    private final WireTrips trips = new WireTrips(scrubber);
    private final Set<WireType> mustSurvive = new LinkedHashSet<>();
    private final Set<WireType> mustBePlain = new LinkedHashSet<>();
    private final List<Object> proxies = new ArrayList<>();
    private final Pins pins = new Pins();
    /** By index in {@code messages}, for those that are shown as bytes. */
    private final Map<Integer, Serialized> serialized = new TreeMap<>();

    private final Set<Class<?>> onWires = new LinkedHashSet<>();
    private List<Pins.Fresh> fresh = List.of();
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
        requireNoMessage("assertSurvives");
        mustSurvive.add(type);
    }

    public synchronized void mustBePlain(WireType type) {
        requireNoMessage("assertPlainChronicle");
        mustBePlain.add(type);
    }

    public synchronized void use(Serializer serializer) {
        pins.use(serializer);
    }

    public synchronized void pin(@Nullable WireType type, List<Class<?>> formerTypes) {
        requireNoMessage("pinBytes");
        pins.ask(type, formerTypes);
    }

    private void requireNoMessage(String call) {
        if (!messages.isEmpty()) {
            throw new IllegalStateException("Call " + call + " before the first message, so that it sees them all");
        }
    }

    /** Records what comes back from the chosen wire or serializer, if there is one, and returns that. */
    public synchronized <T> T pass(Script.Direction direction, boolean metaData, T message) {
        requireNonNull(message, "A transcript cannot record null. To say that nothing came, use note(...)");
        requireOpen();
        // Also where a wire's copy is recorded, which could hide that the original cannot be recorded whole.
        Recorded original = Recorded.of(message, snapshots.of(message));
        T arrived = message;
        Recorded recorded = original;
        if (message instanceof Call) {
            WireTrips.requirePlain(original);
        }
        if (wire != null || message instanceof Call) {
            arrived = trips.through(wire, message);
            recorded = Recorded.of(arrived, snapshots.ofCopy(arrived, message));
            trips.recorded(WireTrips.title(wire), original, recorded);
        }
        checkSurvival(message);
        Optional<Serializer> own = pins.ownFor(message);
        if (pinOnWires(message, original, own.isPresent()) || wire != null || !mustSurvive.isEmpty()) {
            onWires.addAll(original.snapshot().classes());
        }
        if (own.isPresent()) {
            Serialized bytes = serialize(own.get(), message, original);
            arrived = readBack(bytes, message);
            serialized.put(messages.size(), bytes);
            recorded = bytes.content();
        }
        add(direction, metaData, recorded);
        return arrived;
    }

    /** Has the test fail if it ends with a chain of calls open on this proxy. */
    public synchronized <T> T watch(T proxy) {
        proxies.add(proxy);
        return proxy;
    }

    /** As {@link #pass}. The code under test makes the call, and may swallow what it throws, so the test fails later too. */
    public synchronized Call called(Script.Direction direction, Call call) {
        requireOpen();
        try {
            return pass(direction, false, call);
        } catch (IllegalArgumentException | IllegalStateException e) {
            trips.failLater(() -> new AssertionFailedError("A call cannot be recorded. " + e.getMessage(), e));
            throw e;
        }
    }

    private boolean pinOnWires(Object message, Recorded original, boolean hasOwnBytes) {
        List<Serializer> serializers = pins.onWires(message, hasOwnBytes);
        serializers.forEach(serializer -> readBack(serialize(serializer, message, original), message));
        return !serializers.isEmpty();
    }

    private Serialized serialize(Serializer serializer, Object message, Recorded original) {
        Serialized bytes = new Serialized(serializer, original, trips.discreetly(() -> serializer.encode(message)));
        pins.add(bytes);
        return bytes;
    }

    @SuppressWarnings("unchecked") // The copy is returned only if it has the class of the message.
    private <T> T readBack(Serialized bytes, T message) {
        Object copy = trips.discreetly(() -> bytes.serializer().decode(bytes.bytes()));
        trips.recorded(bytes.serializer().title(), bytes.message(), Recorded.of(copy, snapshots.ofCopy(copy, message)));
        return kindOf(copy) == kindOf(message) ? (T) copy : message;
    }

    /** Records a message that a connection is about to send, or has decoded. */
    public synchronized void observed(Script.Direction direction, Object message) {
        try {
            Recorded recorded = Recorded.of(
                    message, snapshots.ofCopy(message, direction == Script.Direction.SENT ? message : null));
            add(direction, false, recorded);
            pinOnWires(message, recorded, false);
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
        proxies.forEach(MethodInterfaces::requireNoOpenChain);
        List<Recorded> all = Stream.concat(
                        messages.stream(), serialized.values().stream().map(Serialized::message))
                .toList();
        List<Recorded> scrubbed = scrubber.apply(all, new Placeholders());
        ScrubbedBytes guard = new ScrubbedBytes(scrubber, scrubber.hiddenIn(all));
        serialized.values().forEach(guard::requireShowable);
        Optional<String> complaint = scrubber.complaint("this test's messages");
        if (complaint.isPresent() && !messages.isEmpty()) {
            throw new AssertionFailedError(complaint.get());
        }
        trips.judge(all);
        fresh = pins.fresh(guard);
        List<Script.Step> shown = new ArrayList<>();
        int index = 0;
        for (Script.Step step : steps) {
            if (step instanceof Script.Message message) {
                Serialized bytes = serialized.get(index);
                Value body = scrubbed.get(index++).body();
                shown.add(bytes == null ? message.withBody(body) : message.withBytes(bytes.shown(body)));
            } else {
                shown.add(step);
            }
        }
        return new Script(title, shown);
    }

    /** The bytes that {@link #finish} found for the archive. */
    synchronized List<Pins.Fresh> fresh() {
        return fresh;
    }

    synchronized Serializer readerOf(Pin pin) {
        return pins.readerOf(pin);
    }

    /** The classes in what went over a Chronicle wire with Wirebench's help. */
    synchronized List<Class<?>> onWires() {
        return List.copyOf(onWires);
    }

    /** Makes objects of values, and lets a class that writes itself read itself. */
    static ToJava reader(List<Class<?>> offered, BiFunction<Value, JavaType, Value> substitute) {
        return new ToJava(
                offered,
                substitute,
                type -> ChronicleBytes.covers(type)
                        ? Optional.of(ChronicleBytes::of)
                        : WireMessages.writesItself(type)
                                ? Optional.of(fields -> WireMessages.readSelf(type, fields))
                                : Optional.empty());
    }

    static Class<?> kindOf(Object message) {
        // Which class List.of or Map.of returns depends on the size and the JDK.
        return message instanceof Call call
                ? call.api()
                : Stream.<Class<?>>of(List.class, Set.class, Map.class)
                        .filter(kind -> kind.isInstance(message))
                        .findFirst()
                        .orElse(
                                message instanceof Enum<?> constant
                                        ? constant.getDeclaringClass()
                                        : message.getClass());
    }

    private void checkSurvival(Object message) {
        mustSurvive.forEach(type -> trips.mustSurvive(type, message));
        mustBePlain.forEach(type -> trips.mustSurvivePlain(type, message));
    }
}
