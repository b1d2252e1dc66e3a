package org.wirebench.codec.chronicle;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.BinaryWire;
import net.openhft.chronicle.wire.DocumentContext;
import net.openhft.chronicle.wire.JSONWire;
import net.openhft.chronicle.wire.RawWire;
import net.openhft.chronicle.wire.TextWire;
import net.openhft.chronicle.wire.ValueIn;
import net.openhft.chronicle.wire.ValueOut;
import net.openhft.chronicle.wire.Wire;
import net.openhft.chronicle.wire.YamlWire;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.message.Shape;

/** Frames a message as one size-prefixed Chronicle Wire document. A subclass writes and reads the fields. */
public abstract class WireCodec<M> extends BufferedCodec<M, ChronicleBuffer> {
    private static final int NEVER_COMPRESS = Integer.MAX_VALUE;
    private static final String YAML_NULL = "!!null \"\"";

    protected final Wire wire;
    protected final WireFormat format;
    private final Shape.Struct shape;
    private final StringBuilder scratch = new StringBuilder();

    protected WireCodec(WireFormat format, Shape.Struct shape) {
        super(new ChronicleBuffer());
        this.format = format;
        this.shape = shape;
        wire = open(format, buffer.bytes());
    }

    protected abstract void write(M message);

    protected abstract M read();

    @Override
    public final void encode(M message) {
        wire.clear();
        DocumentContext document = wire.writingDocument(false);
        try (document) {
            write(message);
        }
    }

    @Override
    public final M decode() throws EOFException {
        ChronicleBuffer.rewind(buffer.bytes());
        try (DocumentContext document = wire.readingDocument()) {
            requirePresent(document);
            return read();
        }
    }

    @Override
    public final @Nullable FieldReader fieldReader(Shape.Field field) {
        if (format == WireFormat.YAML || !shape.fields().contains(field)) {
            // Passing over a YAML value means tokenising it, and a user's Marshallable has a layout of its own.
            return null;
        }
        FieldReader inDocument = WireFieldReaders.of(wire, format, shape, field);
        return into -> {
            ChronicleBuffer.rewind(buffer.bytes());
            try (DocumentContext document = wire.readingDocument()) {
                requirePresent(document);
                inDocument.read(into);
            }
        };
    }

    protected final ValueOut out(FieldKey key) {
        return wire.write(key);
    }

    protected final ValueIn in(FieldKey key) {
        return wire.read(key);
    }

    protected final String copyText(ValueIn in) {
        return requireNonNull(in.textTo(scratch)).toString();
    }

    /** Consumes a sequence's next item if it is null. YamlWire's isNull() misses one there. */
    protected final boolean isNullItem(ValueIn in) {
        if (format != WireFormat.YAML) {
            return in.isNull();
        }
        Bytes<?> bytes = buffer.bytes();
        // The tokeniser has already passed the item's first token, which for a null is its tag.
        long end = bytes.readPosition();
        while (Character.isWhitespace(bytes.peekUnsignedByte(end - 1))) {
            end--;
        }
        long at = Math.max(0, end - YAML_NULL.indexOf(' '));
        for (int i = 0; i < YAML_NULL.length(); i++) {
            if (bytes.peekUnsignedByte(at + i) != YAML_NULL.charAt(i)) {
                return false;
            }
        }
        in.textTo(scratch);
        return true;
    }

    /** Starts a map's entry as Chronicle's own marshalling does, but for keys that its 8-bit binary names cannot hold. */
    protected final ValueOut writeKey(String key) {
        if (format.readable() || isLatin1(key)) {
            return wire.writeEventName(key);
        }
        wire.writeStartEvent();
        wire.getValueOut().text(key);
        wire.writeEndEvent();
        return wire.getValueOut();
    }

    /** The key of a map's next entry, or null after the last. */
    protected final @Nullable String readKey() {
        return wire.hasMore() ? wire.readEvent(String.class) : null;
    }

    /** Moves to a tuple's next item. */
    protected static void nextItem(ValueIn in) {
        if (!in.hasNextSequenceItem()) {
            throw new IllegalStateException("a tuple has too few items");
        }
    }

    private static boolean isLatin1(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xFF) {
                return false;
            }
        }
        return true;
    }

    private static void requirePresent(DocumentContext document) throws EOFException {
        if (!document.isPresent()) {
            throw new EOFException("the buffer holds no complete document");
        }
    }

    private static Wire open(WireFormat format, Bytes<?> bytes) {
        // Without useBinaryDocuments(), the text wires write no length prefix.
        return switch (format) {
            case TEXT, TEXT_8BIT -> new TextWire(bytes, format.eightBit()).useBinaryDocuments();
            case JSON -> new JSONWire(bytes, format.eightBit()).useBinaryDocuments();
            case YAML -> new YamlWire(bytes).useBinaryDocuments();
            case RAW, RAW_8BIT -> new RawWire(bytes, format.eightBit());
            case BINARY, BINARY_NUMERIC, BINARY_FIELDLESS, BINARY_FIXED, BINARY_FIXED_NUMERIC ->
                new BinaryWire(
                        bytes,
                        format.fixedWidth(),
                        format.numericFields(),
                        format.fieldless(),
                        NEVER_COMPRESS,
                        "binary");
        };
    }
}
