package org.wirebench.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes {@link Value}s of what is read. */
final class ValueBuilder implements TreeBuilder<Value> {
    private final boolean repeatedKeys;
    private final Deque<Container> open = new ArrayDeque<>();
    private boolean metaData;
    private int start;

    ValueBuilder(boolean repeatedKeys) {
        this.repeatedKeys = repeatedKeys;
    }

    /** The document that was last started. */
    Document documentOf(Value body) {
        return new Document(metaData, body, start);
    }

    @Override
    public void document(boolean metaData, int line) {
        this.metaData = metaData;
        start = line;
    }

    @Override
    public Value scalar(Kind kind, String spelling, String type, int line) {
        Value value = typed(type, Scalars.value(kind, spelling));
        if (kind == Kind.MERGE) {
            Container object = open.element();
            object.mergeLines.put(object.children.size(), line);
            object.children.add(value);
            return value;
        }
        return add(value, line);
    }

    @Override
    public void open(Kind kind, String type, int line) {
        open.push(new Container(kind == Kind.OBJECT, type, line));
    }

    @Override
    public Value close() {
        Container done = open.pop();
        return add(typed(done.type, done.object ? done.mapping() : new Value.Sequence(done.children)), done.line);
    }

    @Override
    public void alias(Value value, int line) {
        add(value, line);
    }

    private Value add(Value value, int line) {
        Container parent = open.peek();
        if (parent != null) {
            if (parent.object && parent.children.size() % 2 == 0 && !parent.keys.add(value) && !repeatedKeys) {
                throw new YamlException(line, "the key " + YamlWriter.inline(value) + " appears twice");
            }
            parent.children.add(value);
        }
        return value;
    }

    private static Value typed(String type, Value value) {
        return type.isEmpty() ? value : new Value.Typed(type, value);
    }

    private static final class Container {
        final boolean object;
        final String type;
        final int line;
        final List<Value> children = new ArrayList<>();
        final Set<Value> keys = new HashSet<>();
        final Map<Integer, Integer> mergeLines = new HashMap<>();

        Container(boolean object, String type, int line) {
            this.object = object;
            this.type = type;
            this.line = line;
        }

        /** An object's own key wins over a merged one, and an earlier merge over a later. */
        Value mapping() {
            List<Value.Entry> entries = new ArrayList<>();
            for (int i = 0; i < children.size(); i += 2) {
                Value value = children.get(i + 1);
                Integer mergeLine = mergeLines.get(i);
                if (mergeLine == null) {
                    entries.add(new Value.Entry(children.get(i), value));
                    continue;
                }
                for (Value source : value instanceof Value.Sequence list ? list.items() : List.of(value)) {
                    if (!((source instanceof Value.Typed typed ? typed.value() : source)
                            instanceof Value.Mapping merged)) {
                        throw new YamlException(
                                mergeLine, "<< can only merge mappings. Put it in quotes if it is a name");
                    }
                    merged.entries().stream()
                            .filter(entry -> keys.add(entry.key()))
                            .forEach(entries::add);
                }
            }
            return new Value.Mapping(entries);
        }
    }
}
