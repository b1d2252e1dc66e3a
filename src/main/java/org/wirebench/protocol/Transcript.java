package org.wirebench.protocol;

import static java.util.Objects.requireNonNull;

import net.openhft.chronicle.wire.WireType;
import org.wirebench.protocol.golden.Recording;
import org.wirebench.protocol.golden.Scrubber;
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

    /** Records all that the connection sends and receives from now on. Returns it, open. */
    public <M> Connection<M> tap(Connection<M> connection) {
        recording.requireOpen();
        connection.observe(new Tap(recording));
        return connection;
    }
}
