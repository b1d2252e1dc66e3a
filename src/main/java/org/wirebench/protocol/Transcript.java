package org.wirebench.protocol;

import static java.util.Objects.requireNonNull;

import java.util.List;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.golden.Recording;
import org.wirebench.protocol.golden.Scrubber;
import org.wirebench.protocol.golden.Serializer;
import org.wirebench.protocol.value.Call;
import org.wirebench.protocol.value.MethodInterfaces;
import org.wirebench.protocol.value.Script.Direction;

/**
 * What one test sends and receives. {@link TranscriptExtension} supplies it as a parameter, and compares it with the
 * test's golden file when the test has passed.
 *
 * <p>A message is a record, a plain class or a Marshallable. It is copied when it is recorded, so it may be reused
 * afterwards. One that cannot be recorded whole, such as one that refers to itself, throws
 * {@link IllegalArgumentException} and names the field. Any thread may call these methods.
 */
public final class Transcript {
    private final Recording recording;

    Transcript(Recording recording) {
        this.recording = recording;
    }

    /** Sets the title, replacing any earlier one. */
    public Transcript title(String title) {
        recording.title(requireNonNull(title, "title"));
        return this;
    }

    /** Adds prose at this point of the exchange. */
    public Transcript note(String text) {
        recording.note(requireNonNull(text, "text"));
        return this;
    }

    /** Records a message from the test's side. Returns it or, after {@link #over}, the copy that the wire gave back. */
    public <T> T sent(T message) {
        return recording.pass(Direction.SENT, false, message);
    }

    /** Records a message to the test's side, and returns as {@link #sent} does. */
    public <T> T received(T message) {
        return recording.pass(Direction.RECEIVED, false, message);
    }

    /** As {@link #sent}, in a {@code --- !!meta-data} document: for a header or a heartbeat. */
    public <T> T sentMetaData(T message) {
        return recording.pass(Direction.SENT, true, message);
    }

    /** As {@link #received}, in a {@code --- !!meta-data} document. */
    public <T> T receivedMetaData(T message) {
        return recording.pass(Direction.RECEIVED, true, message);
    }

    /**
     * Replaces these fields, in earlier and later messages, with placeholders such as {@code <id-1>}. Equal values get
     * the same placeholder, whichever field or message holds them. So does a map's key that equals one. Null stays
     * null. A path that matches no field fails the test, and nothing is written.
     *
     * @param paths such as {@code id}, {@code Ack.id}, {@code fills[*].time}, {@code *Time} or {@code **.id}
     * @throws IllegalArgumentException if a path is malformed
     */
    public Transcript scrub(String... paths) {
        recording.hide(Scrubber.Mode.SCRUB, paths);
        return this;
    }

    /** As {@link #scrub}, but always with {@code <any>}: for clock readings, which are equal on some runs only. */
    public Transcript mask(String... paths) {
        recording.hide(Scrubber.Mode.MASK, paths);
        return this;
    }

    /** As {@link #scrub}, for paths that may match nothing, such as those that a {@code @BeforeEach} method gives. */
    public Transcript scrubIfPresent(String... paths) {
        recording.hide(Scrubber.Mode.SCRUB_IF_PRESENT, paths);
        return this;
    }

    /** As {@link #mask}, for paths that may match nothing. */
    public Transcript maskIfPresent(String... paths) {
        recording.hide(Scrubber.Mode.MASK_IF_PRESENT, paths);
        return this;
    }

    /** Writes each later message to this wire and records what is read back. The test fails if the wire changes a value that is not masked. Needs Chronicle's JVM flags. */
    public Transcript over(WireType wire) {
        recording.over(requireNonNull(wire, "wire"));
        return this;
    }

    /**
     * Fails the test if any message, scrubbed fields included, comes back changed from this wire, such as
     * {@link WireType#RAW}. What is recorded stays the same. Needs Chronicle's JVM flags.
     *
     * @throws IllegalStateException if a message has already been recorded
     */
    public Transcript assertSurvives(WireType wire) {
        recording.mustSurvive(requireNonNull(wire, "wire"));
        return this;
    }

    /**
     * Fails the test unless Chronicle Wire alone carries every message unchanged on this wire, as {@code object(message)} and
     * {@code object(type)} do. It cannot carry a record, which {@link #over} and {@link Connection} write field by field.
     *
     * @throws IllegalStateException if a message has already been recorded
     */
    public Transcript assertPlainChronicle(WireType wire) {
        recording.mustBePlain(requireNonNull(wire, "wire"));
        return this;
    }

    /**
     * Records later messages of this class, or of a subtype, as the bytes that your serializer writes: text as text, and anything else
     * as a hex dump. {@link #sent} and {@link #received} then return the decoded copy, and the test fails if it differs in a field
     * that is not masked. Paths apply to JSON, by its names. Where the bytes would still show a scrubbed value, the test fails.
     */
    public <T> Transcript bytes(Class<T> type, Encoder<? super T> encoder, Decoder<? extends T> decoder) {
        requireNonNull(encoder, "encoder");
        requireNonNull(decoder, "decoder");
        recording.use(new Serializer(
                Serializer.OWN,
                requireNonNull(type, "type"),
                message -> encoder.encode(type.cast(message)),
                decoder::decode));
        return this;
    }

    /**
     * Keeps the bytes of each accepted version in {@code method+bytes.yaml}, and decodes them all with today's code on every run. An
     * update only adds to that archive. A message given to {@link #bytes} has its own serializer's bytes, and any other has this wire's.
     * Scrubbed and masked fields are archived with made-up values.
     *
     * @param formerTypes classes that are in the archive, and that this test no longer sends
     * @throws IllegalStateException if a message has already been recorded
     */
    public Transcript pinBytes(WireType wire, Class<?>... formerTypes) {
        recording.pin(requireNonNull(wire, "wire"), List.of(formerTypes));
        return this;
    }

    /** As {@link #pinBytes(WireType, Class[])}, for a test whose messages all have a serializer from {@link #bytes}. It needs no JVM flag. */
    public Transcript pinBytes() {
        recording.pin(null, List.of());
        return this;
    }

    /**
     * Returns an object whose calls are recorded as sent. Each passes through Chronicle's method writer and reader, which need its JVM
     * flags, and is then made on the service. The reader refills one object for each argument, as it does in production.
     *
     * @throws IllegalArgumentException if {@code type} is no interface, or has two methods of one name
     */
    public <T> T sending(Class<T> type, T service) {
        return calls(Direction.SENT, type, requireNonNull(service, "service"));
    }

    /** As {@link #sending}, for what the service calls. The calls are recorded as received, and go no further. */
    public <T> T receiving(Class<T> type) {
        return calls(Direction.RECEIVED, type, null);
    }

    /** As {@link #receiving(Class)}, and each call is then made on the listener. */
    public <T> T receiving(Class<T> type, T listener) {
        return calls(Direction.RECEIVED, type, requireNonNull(listener, "listener"));
    }

    private <T> T calls(Direction direction, Class<T> type, @Nullable T target) {
        return recording.watch(MethodInterfaces.proxy(type, target, call -> {
            Call arrived = recording.called(direction, call);
            return target == null ? null : arrived.invokeOn(target);
        }));
    }

    /** Records all that the connection sends and receives from now on. Returns it, open. */
    public <M> Connection<M> tap(Connection<M> connection) {
        recording.requireOpen();
        connection.observe(new Tap(recording));
        return connection;
    }

    /** Writes a message, as {@code Order::toByteArray} or {@code mapper::writeValueAsBytes} does. */
    @FunctionalInterface
    public interface Encoder<T> {
        byte[] encode(T message) throws Exception;
    }

    /** Reads a message, as {@code Order::parseFrom} does. */
    @FunctionalInterface
    public interface Decoder<T> {
        T decode(byte[] bytes) throws Exception;
    }
}
