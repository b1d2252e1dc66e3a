package org.wirebench.protocol.value;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.wirebench.text.Value;

/** An object as a value, with what a value does not say: which of its parts are maps, and which have no order. */
public final class Snapshot {
    private final Set<Value> maps = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Value> unordered = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Value> sortedText = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<Value, Value> numbers = new IdentityHashMap<>();
    private final Set<Class<?>> classes = new LinkedHashSet<>();
    private final IdentityHashMap<Value, Class<?>> owners = new IdentityHashMap<>();
    private final Map<String, Class<?>> arguments = new HashMap<>();
    private Value value = Value.NULL;

    Snapshot() {}

    /** Of values with no class behind them, such as JSON's. Any key may be data, and all order is meant. */
    public static Snapshot ofPlain(Value value) {
        Snapshot snapshot = new Snapshot();
        snapshot.addMaps(value);
        return snapshot.of(value);
    }

    private void addMaps(Value part) {
        if (part instanceof Value.Mapping mapping) {
            maps.add(part);
            mapping.entries().forEach(entry -> addMaps(entry.value()));
        } else if (part instanceof Value.Sequence sequence) {
            sequence.items().forEach(this::addMaps);
        }
    }

    /** Those of the objects that were taken apart, and {@code Optional} if there was one. */
    public Set<Class<?>> classes() {
        return Collections.unmodifiableSet(classes);
    }

    /** For a call, the class of each argument by its path, such as {@code halt[0]}. */
    public Map<String, Class<?>> arguments() {
        return Collections.unmodifiableMap(arguments);
    }

    public boolean hasUnorderedPart() {
        return !unordered.isEmpty();
    }

    /** The class of the object that this very part has the fields of. */
    public Optional<Class<?>> ownerOf(Value fields) {
        return Optional.ofNullable(owners.get(fields));
    }

    void met(Class<?> type) {
        classes.add(type);
    }

    void met(Class<?> type, Value fields) {
        met(type);
        owners.put(fields, type);
    }

    void argument(String path, Class<?> type) {
        arguments.put(path, type);
    }

    public Value value() {
        return value;
    }

    /** Whether this very part has keys that are data, and not the names of fields. */
    public boolean isMap(Value part) {
        return maps.contains(part);
    }

    /** Whether this very part is a set or map that was sorted, because its own order means nothing. */
    public boolean isUnordered(Value part) {
        return unordered.contains(part);
    }

    /** Whether this very part is a set or map in the natural order of its texts, which says nothing once they are scrubbed. */
    public boolean isSortedText(Value part) {
        return sortedText.contains(part);
    }

    /** Returns {@code changed}, which from here on counts as the same kind of part as {@code part}. */
    public Value inPlaceOf(Value part, Value changed) {
        return sortedText(add(changed, isMap(part), isUnordered(part)), isSortedText(part));
    }

    /** Whether this very part is a converter's text for {@code number}. */
    public boolean standsFor(Value part, Value number) {
        return number.equals(numbers.get(part));
    }

    Value converted(Value text, long number) {
        numbers.put(text, new Value.Int(number));
        return text;
    }

    Value sortedText(Value part, boolean is) {
        if (is) {
            sortedText.add(part);
        }
        return part;
    }

    Value add(Value part, boolean map, boolean sorted) {
        if (map) {
            maps.add(part);
        }
        if (sorted) {
            unordered.add(part);
        }
        return part;
    }

    Snapshot of(Value whole) {
        value = whole;
        return this;
    }
}
