package org.wirebench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes values as YAML that loses nothing, which TextWire's own does not promise. Nested values are in braces and
 * brackets, the layout that TextWire reads.
 */
public final class YamlWriter {
    private static final int LONGEST_INLINE_LIST = 80;
    private static final int LONGEST_SIMPLE_KEY = 1000;
    private static final Pattern TAG_CHARACTER = Pattern.compile("[\\w.$/-]");

    private final StringBuilder out = new StringBuilder();

    private YamlWriter() {}

    public static String header(boolean metaData) {
        return metaData ? "--- !!meta-data" : "--- !!data";
    }

    /** The header line and the body. */
    public static String document(Document document) {
        return header(document.metaData()) + "\n" + body(document.body());
    }

    /** A document's lines: one {@code name: value} for each field. */
    public static String body(Value body) {
        YamlWriter writer = new YamlWriter();
        if (body instanceof Value.Mapping mapping) {
            for (Value.Entry entry : mapping.entries()) {
                writer.entry(entry, 0);
                writer.out.append('\n');
            }
        } else {
            // A node has one tag, and the header took it, so a type name can only be a key here.
            writer.value(
                    body instanceof Value.Typed typed
                            ? new Value.Mapping(List.of(new Value.Entry(typed.type(), typed.value())))
                            : body,
                    0);
            writer.out.append('\n');
        }
        return writer.out.toString();
    }

    /** A value with its own tag, and in braces if it has fields. */
    public static String node(Value value) {
        YamlWriter writer = new YamlWriter();
        writer.value(value, 0);
        return writer.out.append('\n').toString();
    }

    /** On one line, for messages and tables. */
    public static String inline(Value value) {
        YamlWriter writer = new YamlWriter();
        writer.value(value, 0);
        return writer.out.toString().replaceAll("\n *", " ");
    }

    private void entry(Value.Entry entry, int depth) {
        int start = out.length();
        value(entry.key(), depth);
        if (isNested(entry.key()) || out.length() - start > LONGEST_SIMPLE_KEY) {
            out.insert(start, "? ");
            newLine(depth);
        }
        out.append(": ");
        value(entry.value(), depth);
    }

    private void value(Value value, int depth) {
        if (value instanceof Value.Mapping mapping) {
            nested('{', mapping.entries(), entry -> entry(entry, depth + 1), '}', depth);
        } else if (value instanceof Value.Sequence sequence) {
            sequence(sequence.items(), depth);
        } else if (value instanceof Value.Typed typed) {
            typed(typed, depth);
        } else {
            out.append(scalar(value));
        }
    }

    private void typed(Value.Typed typed, int depth) {
        out.append('!');
        for (byte b : typed.type().getBytes(UTF_8)) {
            String c = String.valueOf((char) (b & 0xFF));
            out.append(
                    TAG_CHARACTER.matcher(c).matches()
                            ? c
                            : "%" + HexFormat.of().withUpperCase().toHexDigits(b));
        }
        out.append(' ');
        // These would bring a second tag.
        if (typed.value() instanceof Value.Null) {
            out.append("null");
        } else if (typed.value() instanceof Value.Binary || typed.value() instanceof Value.Typed) {
            sequence(List.of(typed.value()), depth);
        } else {
            value(typed.value(), depth);
        }
    }

    private void sequence(List<Value> items, int depth) {
        if (!items.isEmpty()
                && items.size() < LONGEST_INLINE_LIST
                && items.stream().noneMatch(YamlWriter::isNested)) {
            String line = items.stream().map(YamlWriter::scalar).collect(Collectors.joining(", ", "[ ", " ]"));
            if (line.length() <= LONGEST_INLINE_LIST) {
                out.append(line);
                return;
            }
        }
        nested('[', items, item -> value(item, depth + 1), ']', depth);
    }

    private <T> void nested(char open, List<T> parts, Consumer<T> write, char close, int depth) {
        out.append(open);
        for (int i = 0; i < parts.size(); i++) {
            out.append(i == 0 ? "" : ",");
            newLine(depth + 1);
            write.accept(parts.get(i));
        }
        if (parts.isEmpty()) {
            out.append(' ');
        } else {
            newLine(depth);
        }
        out.append(close);
    }

    private void newLine(int depth) {
        out.append('\n').append("  ".repeat(depth));
    }

    private static boolean isNested(Value value) {
        return value instanceof Value.Mapping || value instanceof Value.Sequence || value instanceof Value.Typed;
    }

    private static String scalar(Value value) {
        if (value instanceof Value.Text text) {
            return Scalars.text(text.value());
        } else if (value instanceof Value.Int integer) {
            return Long.toString(integer.value());
        } else if (value instanceof Value.Real real) {
            return Scalars.real(real.value());
        } else if (value instanceof Value.Decimal decimal) {
            return decimal.digits();
        } else if (value instanceof Value.Bool bool) {
            return Boolean.toString(bool.value());
        } else if (value instanceof Value.Binary binary) {
            return "!!binary " + (binary.base64().isEmpty() ? "\"\"" : binary.base64());
        }
        return "!!null \"\""; // TextWire reads a bare null as text.
    }
}
