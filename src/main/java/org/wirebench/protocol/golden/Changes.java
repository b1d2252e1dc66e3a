package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.value.ShownBytes;
import org.wirebench.text.JsonText;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** Lists the differences between two values, each under its field's path. */
final class Changes {
    private static final int LONGEST_VALUE = 200;

    private Changes() {}

    static List<String> between(Script expected, Script actual) {
        List<String> changes = new ArrayList<>();
        if (!Objects.equals(expected.title(), actual.title())) {
            changes.add("title: expected " + expected.title() + " but was " + actual.title());
        }
        collect("notes", notes(expected), notes(actual), changes);
        List<Script.Message> before = expected.messages();
        List<Script.Message> after = actual.messages();
        for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
            String place = "message " + (i + 1) + ", ";
            if (!label(before, i).equals(label(after, i))) {
                changes.add(place + "expected " + label(before, i) + " but was " + label(after, i));
                break; // Later messages no longer line up.
            }
            collect(place + label(after, i), before.get(i), after.get(i), changes);
        }
        return changes;
    }

    /** JSON is compared by its fields, if those differ, and a call's path has its name once. */
    private static void collect(String path, Script.Message expected, Script.Message actual, List<String> changes) {
        int count = changes.size();
        collect(path, content(expected), content(actual), changes);
        if (changes.size() == count) {
            collect(path, expected.document().body(), actual.document().body(), changes);
        }
    }

    private static Value content(Script.Message message) {
        Value body = message.document().body();
        if (message.bytes()) {
            return JsonText.of(ShownBytes.in(message.document()).text())
                    .map(JsonText::value)
                    .orElse(body);
        }
        return body instanceof Value.Mapping call && call.entries().size() == 1
                ? call.get(message.type()).orElse(body)
                : body;
    }

    /** The top-level fields in which two messages differ. */
    static List<String> paths(List<Recorded> pair) {
        return pair.get(0).body() instanceof Value.Mapping before
                        && pair.get(1).body() instanceof Value.Mapping after
                        && !pair.get(0).snapshot().isMap(pair.get(0).snapshot().value())
                ? before.entries().stream()
                        .filter(field -> !after.entries().contains(field))
                        .map(Value.Entry::name)
                        .toList()
                : List.of("it");
    }

    /** Each starts with the name of a top-level field. */
    static List<String> between(Value expected, Value actual) {
        List<String> changes = new ArrayList<>();
        collect("", expected, actual, changes);
        return changes.stream().map(change -> change.replaceFirst("^\\.", "")).toList();
    }

    static void collect(String path, @Nullable Value expected, @Nullable Value actual, List<String> changes) {
        if (expected instanceof Value.Mapping before && actual instanceof Value.Mapping after) {
            Map<Value, Value> left = byKey(before);
            Map<Value, Value> right = byKey(after);
            Stream.concat(left.keySet().stream(), right.keySet().stream())
                    .distinct()
                    .forEach(key -> collect(
                            path + "." + new Value.Entry(key, key).name(), left.get(key), right.get(key), changes));
        } else if (expected instanceof Value.Sequence before && actual instanceof Value.Sequence after) {
            for (int i = 0; i < Math.max(before.items().size(), after.items().size()); i++) {
                collect(path + "[" + i + "]", item(before, i), item(after, i), changes);
            }
        } else if (expected instanceof Value.Typed before
                && actual instanceof Value.Typed after
                && before.type().equals(after.type())) {
            collect(path, before.value(), after.value(), changes);
        } else if (!Objects.equals(expected, actual)) {
            changes.add(path + ": expected " + show(expected) + " but was " + show(actual));
        }
    }

    private static Map<Value, Value> byKey(Value.Mapping mapping) {
        Map<Value, Value> fields = new LinkedHashMap<>();
        mapping.entries().forEach(entry -> fields.put(entry.key(), entry.value()));
        return fields;
    }

    private static @Nullable Value item(Value.Sequence sequence, int index) {
        return index < sequence.items().size() ? sequence.items().get(index) : null;
    }

    private static Value notes(Script script) {
        return new Value.Sequence(script.steps().stream()
                .flatMap(step -> step instanceof Script.Note note
                        ? Stream.<Value>of(new Value.Text(note.text()))
                        : Stream.empty())
                .toList());
    }

    private static String label(List<Script.Message> messages, int index) {
        if (index >= messages.size()) {
            return "nothing";
        }
        Script.Message message = messages.get(index);
        return message.direction().key() + (message.document().metaData() ? " meta-data " : " ") + message.type();
    }

    static String show(@Nullable Value value) {
        String text = value == null ? "nothing" : value instanceof Value.Null ? "null" : YamlWriter.inline(value);
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "..." : text;
    }
}
