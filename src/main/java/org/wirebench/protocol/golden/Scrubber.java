package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.wirebench.protocol.value.Snapshot;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** Replaces volatile fields with placeholders. A null stays, because a missing id is no volatile id. */
public final class Scrubber {
    /** A path names a hidden field together with the one that hides it. */
    private static final Pattern HIDDEN = Pattern.compile("^(super\\.)+");

    private final List<Rule> rules = new CopyOnWriteArrayList<>();
    private final Set<Rule> unmatched = ConcurrentHashMap.newKeySet();
    private final Set<String> seen = ConcurrentHashMap.newKeySet();

    /** The calls that take paths. */
    public enum Mode {
        SCRUB,
        MASK,
        SCRUB_IF_PRESENT,
        MASK_IF_PRESENT
    }

    public void add(Mode mode, String... paths) {
        List<Rule> added = Arrays.stream(paths)
                .map(path -> new Rule(new FieldPath(path), mode == Mode.MASK || mode == Mode.MASK_IF_PRESENT))
                .toList();
        rules.addAll(added);
        if (mode == Mode.SCRUB || mode == Mode.MASK) {
            unmatched.addAll(added);
        }
    }

    /** The messages with placeholders, also for each key of a map that equals a replaced value in any of them. */
    List<Recorded> apply(List<Recorded> messages, Placeholders placeholders) {
        return apply(messages, placeholders, false);
    }

    /** As {@link #apply}, but numbers masked values too, which shows that two differ and not what they are. */
    List<Recorded> contrast(List<Recorded> messages) {
        return apply(messages, new Placeholders(), true);
    }

    private List<Recorded> apply(List<Recorded> messages, Placeholders placeholders, boolean numberAll) {
        Map<Value, String> fields = new HashMap<>();
        // The first pass only finds the values, since a key may come before its value does.
        messages.forEach(message -> new Pass(message, placeholders, fields).run(numberAll));
        return new Numbering(
                        messages.stream()
                                .map(message -> new Pass(message, placeholders, fields).run(numberAll))
                                .toList(),
                        placeholders)
                .numbered();
    }

    Hidden hiddenIn(List<Recorded> messages) {
        Map<Value, String> fields = new HashMap<>();
        messages.forEach(message -> new Pass(message, new Placeholders(), fields).run(false));
        return new Hidden(fields);
    }

    /** The values that paths hide in some messages. */
    final class Hidden {
        private final Map<Value, String> fields;

        private Hidden(Map<Value, String> fields) {
            this.fields = fields;
        }

        /** One message's body with numbered placeholders, for masked values too. */
        Value numbered(Recorded message, Placeholders placeholders) {
            return new Numbering(List.of(new Pass(message, placeholders, fields).run(true)), placeholders)
                    .numbered()
                    .get(0)
                    .body();
        }

        /** One message's body with the same placeholder for every hidden value and key. */
        Value masked(Recorded message) {
            return Placeholders.allAsAny(numbered(message, new Placeholders()));
        }
    }

    /** {@code path} starts with a dot. */
    boolean matches(String type, String path) {
        return rules.stream().anyMatch(rule -> rule.path().matches(type, path));
    }

    /** Notes which paths a reply matches. Throws if a file would take some of its own text for a placeholder. */
    void survey(Recorded reply) {
        Pass pass = new Pass(reply, new Placeholders(), new HashMap<>());
        pass.run(false);
        if (!pass.lookalikes.isEmpty()) {
            throw new IllegalArgumentException(pass.lookalikes.get(0) + " reads as a placeholder, so a replay would"
                    + " accept any value there. Mask that field, or record this exchange with a Transcript");
        }
    }

    boolean hidesAny() {
        return !rules.isEmpty();
    }

    boolean allMatched() {
        return unmatched.isEmpty();
    }

    /** What to say about the paths that must match and have not. It shows no value, since one may be a secret. */
    Optional<String> complaint(String where) {
        return Optional.of(rules.stream()
                        .filter(unmatched::contains)
                        .map(rule -> rule.call() + "(\"" + rule.path() + "\") matches no field of " + where + "."
                                + rule.path()
                                        .nearest(seen)
                                        .map(path -> " The nearest is " + path + ".")
                                        .orElse("")
                                + " If it may be absent, use " + rule.call() + "IfPresent")
                        .collect(Collectors.joining("\n")))
                .filter(text -> !text.isEmpty());
    }

    private record Rule(FieldPath path, boolean mask) {
        String call() {
            return mask ? "mask" : "scrub";
        }
    }

    /** Marks one message's values for {@link Numbering}. */
    private final class Pass {
        private final Recorded message;
        private final Snapshot snapshot;
        private final Placeholders placeholders;
        private final Map<Value, String> fields;
        private final List<String> lookalikes = new ArrayList<>();

        /** {@code fields} gathers each replaced value, with the name for a key that equals it. */
        Pass(Recorded message, Placeholders placeholders, Map<Value, String> fields) {
            this.message = message;
            this.snapshot = message.snapshot();
            this.placeholders = placeholders;
            this.fields = fields;
        }

        Recorded run(boolean numberAll) {
            return message.with(mark(message.body(), "", "", numberAll));
        }

        private Value mark(Value value, String path, String field, boolean numberAll) {
            List<Rule> matching = matching(path);
            int clean = lookalikes.size();
            // Even below a match, where other paths may match too.
            Value inside = markParts(value, path, field, numberAll);
            if (matching.isEmpty() || value instanceof Value.Null) {
                return inside;
            }
            lookalikes.subList(clean, lookalikes.size()).clear();
            if (Placeholders.isPlaceholder(value)) {
                return value;
            } else if (numberAll || matching.stream().noneMatch(Rule::mask)) {
                fields.putIfAbsent(value, field);
                return Numbering.mark(value, field);
            } else if (value instanceof Value.Text) { // A masked number would equal a key by chance.
                fields.putIfAbsent(value, field);
            }
            return Numbering.mark(Placeholders.ANY, field);
        }

        private Value markParts(Value value, String path, String field, boolean numberAll) {
            if (value instanceof Value.Typed typed) {
                return new Value.Typed(typed.type(), markParts(typed.value(), path, field, numberAll));
            } else if (value instanceof Value.Sequence sequence) {
                List<Value> items = new ArrayList<>();
                sequence.items()
                        .forEach(item -> items.add(mark(item, path + "[" + items.size() + "]", field, numberAll)));
                return snapshot.inPlaceOf(value, new Value.Sequence(items));
            } else if (value instanceof Value.Mapping mapping) {
                List<Value.Entry> entries = new ArrayList<>();
                for (Value.Entry entry : mapping.entries()) {
                    boolean map = snapshot.isMap(value);
                    String name =
                            map ? entry.name() : HIDDEN.matcher(entry.name()).replaceFirst("");
                    String below = FieldPath.join(path, name);
                    Value key = map ? markKey(entry.key(), path, field) : entry.key();
                    boolean steady = key.equals(entry.key()) && !Placeholders.isPlaceholder(key);
                    entries.add(new Value.Entry(key, mark(entry.value(), below, steady ? name : field, numberAll)));
                }
                return snapshot.inPlaceOf(value, new Value.Mapping(entries));
            } else if (Placeholders.isPlaceholder(value)) {
                lookalikes.add(message.type() + FieldPath.shown(path) + ": " + YamlWriter.inline(value));
            }
            return value;
        }

        /** Always with numbers, because keys must stay distinct. */
        private Value markKey(Value key, String path, String field) {
            return fields.containsKey(key) || placeholders.of(key).isPresent()
                    ? Numbering.mark(key, fields.getOrDefault(key, field))
                    : markParts(key, FieldPath.join(path, "*"), field, true);
        }

        /** A path may start at an argument of a call, as if that were the message. */
        private boolean matchesInArgument(Rule rule, String path) {
            return snapshot.arguments().entrySet().stream()
                    .anyMatch(argument -> path.startsWith("." + argument.getKey() + ".")
                            && rule.path()
                                    .matches(
                                            argument.getValue().getSimpleName(),
                                            path.substring(argument.getKey().length() + 1)));
        }

        private List<Rule> matching(String path) {
            if (path.isEmpty() || rules.isEmpty()) {
                return List.of();
            }
            List<Rule> matching = rules.stream()
                    .filter(rule -> rule.path().matches(message.type(), path) || matchesInArgument(rule, path))
                    .toList();
            matching.forEach(unmatched::remove);
            if (!unmatched.isEmpty()) {
                seen.add(FieldPath.shown(path).replaceFirst("^\\.", ""));
            }
            return matching;
        }
    }
}
