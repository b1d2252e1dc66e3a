package org.wirebench.message.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.Names;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;

/** A file of captured messages while its format's reader goes through it. The first fill the pool, and the rest are counted. */
public final class Corpus {
    private static final long MOST_BYTES = 1L << 30;
    private static final int LARGEST_MESSAGE = 16 << 20;
    private static final int MOST_POOLED_BYTES = 1 << 20;
    private static final int MOST_POOLED_MESSAGES = 10_000;
    private static final int MOST_FIELDS = 2_000;

    private final Path schema;
    private final Path file;
    private final ByteBuffer content;
    private final List<byte[]> pooled = new ArrayList<>();
    private final Feed feed = new Feed();
    private final Notes notes = new Notes();
    private long pooledBytes;
    private long count;
    private long passedOver;

    public Corpus(Path schema, Path file) {
        this.schema = schema;
        this.file = file;
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException("--corpus " + file + " is not an ordinary file. Save the capture in one.");
        }
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() > MOST_BYTES) {
                throw new BadInputException(
                        file + " is larger than 1 GiB, the limit for a corpus. Capture fewer messages.");
            }
            content = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
        } catch (IOException e) {
            throw BadInputException.cannot("read " + file, e, "Give --corpus a file of captured messages.");
        }
    }

    public Path schema() {
        return schema;
    }

    public String schemaText() {
        try {
            return FileText.read(schema, "Give --schema a .proto, .avsc or SBE .xml file.");
        } catch (SampleException e) {
            throw e.in(schema);
        }
    }

    public Path file() {
        return file;
    }

    /** The whole file, outside the heap. */
    public ByteBuffer content() {
        return content;
    }

    public boolean hasRoom() {
        return pooledBytes < MOST_POOLED_BYTES && pooled.size() < MOST_POOLED_MESSAGES;
    }

    /** Puts the next message's bytes in the pool. Its values follow, with {@link #add}. */
    public byte[] keep(ByteBuffer source, int start, int end) {
        if (end - start > LARGEST_MESSAGE) {
            throw fault(start, "it is larger than 16 MiB, the limit for a message");
        }
        byte[] bytes = new byte[end - start];
        source.get(start, bytes);
        pooled.add(bytes);
        pooledBytes += bytes.length;
        count++;
        return bytes;
    }

    /** Counts messages that the pool has no room for. */
    public void skip(long messages) {
        count += messages;
    }

    /** Counts a message of a type that was not asked for. */
    public void passOver() {
        passedOver++;
    }

    public void add(String kind, Shape.Struct shape, Map<String, @Nullable Object> values) {
        feed.add(kind, shape, Map.of(), values);
    }

    public void note(String sentence) {
        notes.add(sentence, sentence);
    }

    /** What is wrong with the next message. */
    public BadInputException fault(long at, String cause) {
        return new BadInputException(ShapeText.printable(file + ": message " + (count + passedOver + 1) + ", at byte "
                + at + ": " + cause.replaceAll("\\s+", " ").replaceFirst("\\.$", "") + "."));
    }

    public BadInputException schemaFault(String cause) {
        return new BadInputException(ShapeText.printable(
                schema + ": " + cause.strip().replaceAll("\\s+", " ").replaceFirst("\\.$", "") + "."));
    }

    /** The one of a schema's types that has this simple or full name. */
    public <T> T choose(String wanted, Map<String, T> byFullName) {
        List<String> found = byFullName.containsKey(wanted)
                ? List.of(wanted)
                : byFullName.keySet().stream()
                        .filter(name -> name.endsWith("." + wanted))
                        .toList();
        if (found.size() != 1) {
            throw schemaFault(
                    found.isEmpty()
                            ? "it has no message " + wanted
                                    + (byFullName.isEmpty()
                                            ? ""
                                            : ". The nearest is "
                                                    + Names.nearest(
                                                            wanted,
                                                            byFullName.keySet().stream()
                                                                    .map(name -> wanted.contains(".")
                                                                            ? name
                                                                            : name.substring(name.lastIndexOf('.') + 1))
                                                                    .toList()))
                            : wanted + " could be " + String.join(" or ", found)
                                    + ". Give --message-type the full name");
        }
        return requireNonNull(byFullName.get(found.get(0)));
    }

    /** {@code layout} is the schema as {@code codec}'s generator takes it. */
    public UserMessage finish(String codec, String layout) {
        if (pooled.isEmpty()) {
            throw new BadInputException(file + " holds no message"
                    + (passedOver > 0 ? " of that --message-type." : ". Capture at least one."));
        }
        UserPayload payload =
                feed.payload(UserMessage.id(Samples.stem(schema)), new Subject.Capture(codec, layout, pooled));
        if (payload.kinds().size() > UserPayload.MOST_KINDS) {
            throw new BadInputException(file + " has more than " + UserPayload.MOST_KINDS
                    + " kinds of message. Choose one with --message-type.");
        } else if (payload.kinds().stream()
                .anyMatch(kind -> Shapes.structs(kind).stream()
                                .mapToInt(struct -> struct.fields().size())
                                .sum()
                        > MOST_FIELDS)) {
            throw schemaFault("a message has more than 2,000 fields, which is the limit");
        }
        return new UserMessage(
                payload,
                Samples.source(file, (int) count, payload) + ShapeText.printable(" Their schema is " + schema + "."),
                notes.sentences(),
                (int) count - pooled.size());
    }

    /** A format's way through its schema and its captures. */
    public interface Reader {
        /** Throws {@link BadInputException}, with the place, for a fault in either. */
        UserMessage read(Corpus corpus, @Nullable String messageType) throws Exception;
    }
}
