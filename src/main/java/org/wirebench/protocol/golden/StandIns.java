package org.wirebench.protocol.golden;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.wirebench.protocol.value.Snapshot;
import org.wirebench.text.Value;

/** A message's body with made-up values, the same on every run, in place of those that are scrubbed or masked. */
final class StandIns {
    private static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern TIME_TEXT =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)?(T?)(\\d\\d:\\d\\d[\\d:.]*)?(Z|[-+]\\d\\d:.*)?");
    private static final int FIRST_SERIAL = 101;

    private final Placeholders placeholders = new Placeholders();
    private final Snapshot snapshot;
    private final boolean others;
    private final boolean keepsTextKeys;
    private final List<Value> originals = new ArrayList<>();
    private final Set<String> paths = new TreeSet<>();
    private final Value body;
    private int serial;

    /** A trial leaves a map's text keys, which JSON can hide by itself. The other one differs in every made-up value. */
    enum Use {
        ARCHIVE,
        JSON_TRIAL,
        OTHER_TRIAL
    }

    StandIns(Recorded message, Scrubber.Hidden hidden, Use use) {
        this.snapshot = message.snapshot();
        others = use == Use.OTHER_TRIAL;
        keepsTextKeys = use != Use.ARCHIVE;
        serial = others ? 0 : FIRST_SERIAL - 1;
        body = replaced(hidden.numbered(message, placeholders), "");
    }

    Value body() {
        return body;
    }

    /** Where the hidden values were. It holds none of them. */
    Set<String> paths() {
        return paths;
    }

    /** The scalars that were hidden. */
    Stream<Value> originals() {
        return originals.stream().flatMap(ValueParts::leaves);
    }

    private Value replaced(Value value, String path) {
        Value original = placeholders.resolve(value);
        if (!original.equals(value)) {
            paths.add(path);
            originals.add(original);
            return like(original);
        } else if (value instanceof Value.Mapping mapping) {
            return new Value.Mapping(mapping.entries().stream()
                    .map(entry -> new Value.Entry(
                            keepsTextKeys && placeholders.resolve(entry.key()) instanceof Value.Text key
                                    ? key
                                    : replaced(entry.key(), path + ".*"),
                            replaced(entry.value(), path + "." + entry.name())))
                    .toList());
        }
        String below = value instanceof Value.Sequence ? path + "[*]" : path;
        return ValueParts.with(
                value,
                ValueParts.of(value).stream().map(part -> replaced(part, below)).toList());
    }

    private Value like(Value original) {
        serial++;
        if (original instanceof Value.Mapping fields) {
            return new Value.Mapping(
                    snapshot.isMap(original)
                            ? List.of()
                            : fields.entries().stream()
                                    .map(entry -> new Value.Entry(entry.key(), like(entry.value())))
                                    .toList());
        } else if (original instanceof Value.Typed typed) {
            return new Value.Typed(typed.type(), like(typed.value()));
        } else if (original instanceof Value.Sequence) {
            return new Value.Sequence(List.of());
        } else if (original instanceof Value.Text text) {
            return new Value.Text(like(text.value()));
        } else if (original instanceof Value.Binary) {
            return Value.Binary.of(new byte[] {(byte) serial});
        } else if (original instanceof Value.Bool) {
            return new Value.Bool(!others);
        }
        return original instanceof Value.Null
                ? original
                : original instanceof Value.Int ? new Value.Int(serial) : new Value.Real(serial + 0.5);
    }

    private String like(String text) {
        Matcher time = TIME_TEXT.matcher(text);
        if (UUID_TEXT.matcher(text).matches()) {
            return new UUID(others ? -1 : 0, serial).toString();
        } else if (time.matches() && (time.group(1) != null || time.group(3) != null)) {
            return (time.group(1) == null ? "" : LocalDate.ofEpochDay(serial).toString())
                    + time.group(2)
                    + (time.group(3) == null ? "" : others ? "04:05:06" : "01:02:03")
                    + (time.group(4) == null ? "" : "Z");
        }
        return (text.matches("-?\\d+(\\.\\d+)?") ? "" : others ? "OTHER" : "madeup") + serial;
    }
}
