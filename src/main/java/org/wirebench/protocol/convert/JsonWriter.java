package org.wirebench.protocol.convert;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;

/** Writes values as strict JSON. What JSON lacks becomes an object whose keys start with {@code @}. */
final class JsonWriter {
    private final StringBuilder out = new StringBuilder(128);

    private JsonWriter() {}

    static String line(boolean metaData, Value body) {
        JsonWriter writer = new JsonWriter();
        if (metaData) {
            writer.labelled(JsonForms.META_DATA, body);
        } else {
            writer.value(body);
        }
        return writer.out.append('\n').toString();
    }

    private void value(Value value) {
        if (value instanceof Value.Text text) {
            text(text.value());
        } else if (value instanceof Value.Int integer) {
            out.append(integer.value());
        } else if (value instanceof Value.Real real) {
            real(real.value());
        } else if (value instanceof Value.Decimal decimal) {
            out.append(decimal.digits());
        } else if (value instanceof Value.Bool bool) {
            out.append(bool.value());
        } else if (value instanceof Value.Mapping mapping) {
            mapping(mapping.entries());
        } else if (value instanceof Value.Sequence sequence) {
            joined('[', sequence.items(), this::value, ']');
        } else if (value instanceof Value.Binary binary) {
            labelled(JsonForms.BASE64, new Value.Text(binary.base64()));
        } else if (value instanceof Value.Typed typed) {
            object(List.of(
                    new Value.Entry(JsonForms.TYPE, new Value.Text(typed.type())),
                    new Value.Entry(JsonForms.VALUE, typed.value())));
        } else {
            out.append("null");
        }
    }

    private void text(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                out.append(Scalars.quoted(text));
                return;
            }
        }
        out.append('"').append(text).append('"');
    }

    private void real(double value) {
        if (Double.isFinite(value)) {
            out.append(Scalars.real(value));
        } else {
            labelled(JsonForms.DOUBLE, new Value.Text(Double.toString(value)));
        }
    }

    private void mapping(List<Value.Entry> entries) {
        if (fitsAnObject(entries) && !JsonForms.resemble(entries)) {
            object(entries);
        } else {
            List<Value> pairs = entries.stream()
                    .<Value>map(entry -> new Value.Sequence(List.of(entry.key(), entry.value())))
                    .toList();
            labelled(JsonForms.ENTRIES, new Value.Sequence(pairs));
        }
    }

    private void member(Value.Entry entry) {
        text(entry.name());
        out.append(':');
        value(entry.value());
    }

    /** JSON's readers keep only one value of a repeated key. */
    private static boolean fitsAnObject(List<Value.Entry> entries) {
        Set<String> names = new HashSet<>();
        for (Value.Entry entry : entries) {
            if (!(entry.key() instanceof Value.Text || entry.key() instanceof Value.Int) || !names.add(entry.name())) {
                return false;
            }
        }
        return true;
    }

    private <T> void joined(char open, List<T> parts, Consumer<T> write, char close) {
        out.append(open);
        for (int i = 0; i < parts.size(); i++) {
            out.append(i == 0 ? "" : ",");
            write.accept(parts.get(i));
        }
        out.append(close);
    }

    private void labelled(String label, Value value) {
        object(List.of(new Value.Entry(label, value)));
    }

    private void object(List<Value.Entry> entries) {
        joined('{', entries, this::member, '}');
    }
}
