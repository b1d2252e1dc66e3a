package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wirebench.protocol.value.Script;
import org.wirebench.text.Value;

/** Replaces volatile fields with placeholders. A null stays, because a missing id is no volatile id. */
public final class Scrubber {
    private final List<FieldPath> numbered = new ArrayList<>();
    private final List<FieldPath> masked = new ArrayList<>();
    private final Set<FieldPath> used = ConcurrentHashMap.newKeySet();

    public void scrub(String... paths) {
        Arrays.stream(paths).map(FieldPath::new).forEach(numbered::add);
    }

    public void mask(String... paths) {
        Arrays.stream(paths).map(FieldPath::new).forEach(masked::add);
    }

    Script.Message apply(Script.Message message, Placeholders placeholders) {
        return message.withBody(apply(message.document().body(), message.type(), "", "", placeholders));
    }

    /** A line on the paths that have matched nothing, which may be misspelled; else empty. */
    String hint() {
        List<FieldPath> unused = Stream.concat(numbered.stream(), masked.stream())
                .filter(path -> !used.contains(path))
                .toList();
        return unused.isEmpty() ? "" : "These scrubbed paths matched no field: " + unused + "\n";
    }

    private Value apply(Value value, String type, String path, String field, Placeholders placeholders) {
        boolean mask = matches(masked, type, path);
        boolean number = matches(numbered, type, path);
        if (value instanceof Value.Null || Placeholders.isPlaceholder(value)) {
            return value;
        } else if (mask || number) {
            return mask ? Placeholders.ANY : placeholders.standingFor(value, field);
        } else if (value instanceof Value.Typed typed) {
            return new Value.Typed(typed.type(), apply(typed.value(), type, path, field, placeholders));
        } else if (value instanceof Value.Mapping mapping) {
            return new Value.Mapping(mapping.entries().stream()
                    .map(entry -> new Value.Entry(
                            entry.key(),
                            apply(entry.value(), type, path + "." + entry.name(), entry.name(), placeholders)))
                    .toList());
        } else if (value instanceof Value.Sequence sequence) {
            return new Value.Sequence(IntStream.range(0, sequence.items().size())
                    .mapToObj(i -> apply(sequence.items().get(i), type, path + "[" + i + "]", field, placeholders))
                    .toList());
        }
        return value;
    }

    private boolean matches(List<FieldPath> patterns, String type, String path) {
        List<FieldPath> matching = patterns.stream()
                .filter(pattern -> !path.isEmpty() && pattern.matches(type, path))
                .toList();
        used.addAll(matching);
        return !matching.isEmpty();
    }
}
