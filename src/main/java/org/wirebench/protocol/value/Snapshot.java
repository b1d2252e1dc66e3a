package org.wirebench.protocol.value;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.wirebench.text.Value;

/** An object as a value, with what a value does not say: which of its parts are maps, and which have no order. */
public final class Snapshot {
    private final Set<Value> maps = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Value> unordered = Collections.newSetFromMap(new IdentityHashMap<>());
    private Value value = Value.NULL;

    Snapshot() {}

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

    /** Returns {@code changed}, which from here on counts as the same kind of part as {@code part}. */
    public Value inPlaceOf(Value part, Value changed) {
        return add(changed, isMap(part), isUnordered(part));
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
