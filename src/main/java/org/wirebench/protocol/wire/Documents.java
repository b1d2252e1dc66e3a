package org.wirebench.protocol.wire;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.BinaryWire;
import net.openhft.chronicle.wire.DocumentContext;
import net.openhft.chronicle.wire.JSONWire;
import net.openhft.chronicle.wire.LongConverter;
import net.openhft.chronicle.wire.RawWire;
import net.openhft.chronicle.wire.TextWire;
import net.openhft.chronicle.wire.Wire;
import net.openhft.chronicle.wire.WireOut;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;

/** Opens a wire on one size-prefixed document, and turns whatever goes wrong inside into one kind of error. */
final class Documents {
    private static final int NEVER_COMPRESS = Integer.MAX_VALUE;

    private final String name;
    private final Function<Bytes<?>, Wire> opener;

    private Documents(String name, Function<Bytes<?>, Wire> opener) {
        this.name = name;
        this.opener = opener;
    }

    static Documents on(WireType type) {
        ChronicleAccess.require();
        // Without useBinaryDocuments(), the text wires write no length prefix.
        return switch (type) {
            case TEXT -> new Documents("TextWire", bytes -> new TextWire(bytes, false).useBinaryDocuments());
            case JSON, JSON_ONLY -> new Documents("JSONWire", bytes -> new JSONWire(bytes, false).useBinaryDocuments());
            case BINARY, BINARY_LIGHT -> new Documents("BinaryWire", bytes -> binary(bytes, false));
            case RAW -> new Documents("RawWire", bytes -> new RawWire(bytes, false));
            default ->
                throw new IllegalArgumentException(
                        "WireType." + type.name() + " is not supported. Use TEXT, BINARY, JSON or RAW");
        };
    }

    /** As {@link #lossless}, but a converter's number stays a number, which is how BinaryWire's reader takes it. */
    static Documents losslessBothWays() {
        ChronicleAccess.require();
        return new Documents(
                "BinaryWire", bytes -> new BinaryWire(bytes, true, false, false, NEVER_COMPRESS, "binary") {
                    @Override
                    protected FixedBinaryValueOut getFixedBinaryValueOut(boolean fixed) {
                        return new FixedBinaryValueOut() {
                            @Override
                            public boolean isBinary() {
                                return true;
                            }

                            @Override
                            public WireOut writeLong(LongConverter converter, long number) {
                                return int64(number);
                            }
                        };
                    }
                });
    }

    /** At fixed widths, BinaryWire changes no number. It writes a converter's text in place of its number. */
    static Documents lossless() {
        ChronicleAccess.require();
        return new Documents("BinaryWire", bytes -> binary(bytes, true));
    }

    Wire open(Bytes<?> bytes) {
        return opener.apply(bytes);
    }

    /** Chronicle meets bad input with undeclared checked exceptions, assertions and unbounded recursion. */
    <T> T attempt(String what, Callable<T> work) {
        try {
            return work.call();
        } catch (Exception | AssertionError | StackOverflowError e) {
            throw failure("cannot " + what + " on " + name, e);
        }
    }

    byte[] write(FieldTrail trail, Consumer<WireLayout> content) {
        Bytes<?> bytes = Bytes.allocateElasticOnHeap();
        try {
            Wire wire = opener.apply(bytes);
            try (DocumentContext document = wire.writingDocument(false)) {
                content.accept(layout(document.wire(), trail));
            }
            return bytes.toByteArray();
        } catch (Exception | AssertionError | StackOverflowError e) {
            throw failure("cannot write " + trail + " on " + name, e);
        } finally {
            bytes.releaseLast();
        }
    }

    /** As {@link #read}, for what was just written, so that a failure inside a Marshallable can name its field. */
    Object readBack(FieldTrail written, byte[] document, Function<WireLayout, @Nullable Object> content) {
        FieldTrail trail = new FieldTrail(written.toString());
        try {
            return read(trail, document, content);
        } catch (IllegalArgumentException e) {
            throw FaultyField.find(written.marshallables(), trail.marshallables(), this::isReadable)
                    .map(path -> failure("cannot read " + path + " from " + name, requireNonNullElse(e.getCause(), e)))
                    .orElse(e);
        }
    }

    private boolean isReadable(Object message) {
        JavaType type = JavaType.of(message.getClass());
        try {
            byte[] document = write(new FieldTrail(""), layout -> layout.writeEvent("trial", message, type));
            read(new FieldTrail(""), document, layout -> layout.readEvent(event -> type));
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    Object read(FieldTrail trail, byte[] document, Function<WireLayout, @Nullable Object> content) {
        Bytes<?> bytes = Bytes.wrapForRead(document);
        try {
            SizePrefix.requireWhole(document);
            Wire wire = opener.apply(bytes.readSkip(SizePrefix.BYTES));
            AllowedClasses classes = new AllowedClasses();
            wire.classLookup(classes);
            Object message = content.apply(layout(wire, trail));
            classes.requireNoneRefused();
            if (wire instanceof RawWire ? bytes.readRemaining() > 0 : wire.hasMore()) {
                throw new IllegalArgumentException(bytes.readRemaining() + " bytes are left over");
            }
            return requireNonNull(message, "the message is null");
        } catch (Exception | AssertionError | StackOverflowError e) {
            throw failure("cannot read " + trail + " from " + name, e);
        } finally {
            bytes.releaseLast();
        }
    }

    private static WireLayout layout(Wire wire, FieldTrail trail) {
        return wire instanceof RawWire ? new RawLayout(wire, trail) : new NamedLayout(wire, trail);
    }

    private static Wire binary(Bytes<?> bytes, boolean fixedWidth) {
        return new BinaryWire(bytes, fixedWidth, false, false, NEVER_COMPRESS, "binary");
    }

    private static IllegalArgumentException failure(String what, Throwable cause) {
        String why = requireNonNullElse(cause.getMessage(), cause.toString());
        if (cause instanceof StackOverflowError) {
            why = "it nests too deeply";
        } else if (cause instanceof UnsupportedOperationException) {
            why = "Chronicle does not implement this on that wire (" + why + "). Use another wire, or a record";
        }
        return new WireException(what, what + ": " + FieldTrail.brief(why), cause);
    }
}
