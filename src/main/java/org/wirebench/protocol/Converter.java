package org.wirebench.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.wirebench.protocol.convert.BadStreamException;
import org.wirebench.protocol.convert.Conversion;
import org.wirebench.protocol.convert.Output;
import org.wirebench.text.Dialect;
import org.wirebench.text.Scalars;

/**
 * Turns Chronicle Wire documents into YAML, JSON or BinaryWire, with no message class. The input is size-prefixed
 * BinaryWire, TextWire or JSONWire documents in any mix, or a YAML or JSON file; which it is, is found from its bytes.
 *
 * <pre>{@code
 * log.debug("received {}", Converter.toYaml(bytes));
 * Converter.to(Converter.Format.JSON).convert(in, out);
 * }</pre>
 *
 * <p>A converter is immutable and safe to share. It needs no JVM flag, and never loads a class that its input names.
 * A document may take up to 64 MiB and nest 100 levels deep.
 */
public final class Converter {
    /** What to write. Text is UTF-8. */
    public enum Format {
        /** Documents that each start {@code --- !!data} or {@code --- !!meta-data}. */
        YAML,
        /** One JSON value a line. */
        JSON,
        /** Size-prefixed BinaryWire documents. */
        BINARY
    }

    private final Format format;
    private final boolean hex;
    private final boolean raw;
    private final boolean padded;
    private final Dialect dialect;
    private final Consumer<String> notes;

    private Converter(
            Format format, boolean hex, boolean raw, boolean padded, Dialect dialect, Consumer<String> notes) {
        this.format = format;
        this.hex = hex;
        this.raw = raw;
        this.padded = padded;
        this.dialect = dialect;
        this.notes = notes;
    }

    public static Converter to(Format format) {
        return new Converter(requireNonNull(format), false, false, false, Dialect.ANY, note -> {});
    }

    /** A converter whose input is a hex dump of size-prefixed documents. */
    public Converter fromHexDump() {
        return new Converter(format, true, raw, padded, dialect, notes);
    }

    /** A converter that checks only the size prefixes, and treats each document as raw bytes. */
    public Converter asRawBytes() {
        return new Converter(format, hex, true, padded, dialect, notes);
    }

    /** A converter for a wire with {@code usePadding(true)}, whose gaps between documents may hold any bytes. */
    public Converter fromPaddedWire() {
        return new Converter(format, hex, raw, true, dialect, notes);
    }

    /** A converter for a JSON file, which refuses a slip such as {@code tru} where YAML would read text. */
    public Converter fromJson() {
        return new Converter(format, hex, raw, padded, Dialect.JSON, notes);
    }

    /**
     * A converter that tells {@code notes}, a line at a time, of what converts but may not be as meant: bytes that were
     * not understood, and text that may be a UUID.
     */
    public Converter withNotes(Consumer<String> notes) {
        return new Converter(format, hex, raw, padded, dialect, requireNonNull(notes));
    }

    /**
     * Converts to the end of the input, holding one document at a time. The output is flushed before each wait for
     * input, and at the end. Neither stream is closed.
     *
     * @throws ConversionException at the first bad document, once those before it are written
     * @throws IOException if a stream fails
     */
    public void convert(InputStream in, OutputStream out) throws IOException {
        Output output = switch (format) {
            case YAML -> Output.YAML;
            case JSON -> Output.JSON;
            case BINARY -> Output.BINARY;
        };
        try {
            new Conversion(output, hex, raw, padded, dialect, notes).run(in, out);
        } catch (BadStreamException e) {
            throw new ConversionException(String.valueOf(e.getMessage()), e);
        }
    }

    /** For logging. Bad bytes never throw: the good documents are followed by {@code # error:} and the cause. */
    public static String toYaml(byte[] documents) {
        return to(Format.YAML).describe(documents, cause -> "# error: " + cause);
    }

    /** As {@link #toYaml(byte[])}, for a buffer's remaining bytes. Its position is left alone. */
    public static String toYaml(ByteBuffer documents) {
        byte[] bytes = new byte[documents.remaining()];
        documents.duplicate().get(bytes);
        return toYaml(bytes);
    }

    /** For logging. Bad bytes never throw: the good documents are followed by {@code {"@error":"..."}}. */
    public static String toJson(byte[] documents) {
        return to(Format.JSON).describe(documents, cause -> "{\"@error\":" + Scalars.quoted(cause) + "}");
    }

    private String describe(byte[] documents, UnaryOperator<String> error) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            convert(new ByteArrayInputStream(documents), out);
            return out.toString(UTF_8);
        } catch (IOException e) {
            return out.toString(UTF_8) + error.apply(String.valueOf(e.getMessage())) + "\n";
        }
    }
}
