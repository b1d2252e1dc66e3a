package org.wirebench.protocol.wire;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Optional;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.DocumentContext;
import net.openhft.chronicle.wire.Wire;
import net.openhft.chronicle.wire.WireType;

/** What Chronicle Wire can do by itself, without the field-by-field writing that Wirebench adds. */
public final class PlainChronicle {
    private static final String NAME = "message";

    private PlainChronicle() {}

    /** Why it cannot carry one of these classes, where that is known without trying. This starts none of Chronicle. */
    public static Optional<String> obstacle(Collection<Class<?>> classes) {
        return classes.stream()
                .filter(type -> type.isRecord() || type == Optional.class)
                .findFirst()
                .map(type -> "plain Chronicle Wire cannot carry "
                        + (type.isRecord() ? "the record " + type.getSimpleName() : "an Optional"));
    }

    /** What {@code object(type)} reads of what {@code object(message)} wrote. */
    public static Object copy(WireType type, Object message, Class<?> declared) {
        Documents documents = Documents.on(type);
        return documents.attempt("pass " + declared.getSimpleName() + " through plain Chronicle", () -> {
            Wire wire = documents.open(Bytes.allocateElasticOnHeap());
            try (DocumentContext document = wire.writingDocument(false)) {
                document.wire().write(NAME).object(declared, message);
            }
            try (DocumentContext document = wire.readingDocument()) {
                return requireNonNull(document.wire().read(NAME).object(declared), "it came back as null");
            }
        });
    }

    /** Whether {@link #encode} takes the class. */
    public static boolean marshals(Class<?> type) {
        return WireKind.marshalsItself(type);
    }

    /** A Marshallable as a method writer has it, which for a {@code BytesInBinaryMarshallable} is without names. */
    public static byte[] encode(WireType type, Object message) {
        Documents documents = Documents.on(type);
        return documents.attempt("write " + message.getClass().getSimpleName(), () -> {
            Wire wire = documents.open(Bytes.allocateElasticOnHeap());
            try (DocumentContext document = wire.writingDocument(false)) {
                document.wire().write(NAME).object(message.getClass(), message);
            }
            return wire.bytes().toByteArray();
        });
    }

    public static Object decode(WireType type, byte[] bytes, Class<?> declared) {
        Documents documents = Documents.on(type);
        return documents.attempt("read " + declared.getSimpleName(), () -> {
            SizePrefix.requireWhole(bytes);
            Wire wire = documents.open(Bytes.wrapForRead(bytes));
            try (DocumentContext document = wire.readingDocument()) {
                return requireNonNull(document.wire().read(NAME).object(declared), "it came back as null");
            }
        });
    }
}
