package org.wirebench.message.read;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.wirebench.message.Shapes;
import org.wirebench.text.Kind;

/**
 * What a message has in its top two levels.
 *
 * @param places the kind of value at each path. Nulls and empty lists say nothing, and are left out
 */
record Outline(Map<String, Kind> places, Set<String> topNames) {
    // An object with more keys is most likely a map, whose keys say nothing of a kind.
    private static final int MOST_KEYS = 200;

    static Outline of(Tape tape, int message, TypeOverrides overrides) {
        Map<String, Kind> places = new LinkedHashMap<>();
        Set<String> topNames = new LinkedHashSet<>();
        places.put("", tape.kind(message));
        forEachPlace(tape, message, overrides, (path, node) -> {
            Kind kind = tape.kind(node);
            if (kind != Kind.NULL && !(kind == Kind.LIST && tape.count(node) == 0)) {
                places.put(
                        path,
                        kind.isContainer() || overrides.type(path).isEmpty()
                                ? kind.isNumber() ? Kind.REAL : kind
                                : Kind.TEXT);
            }
        });
        if (isRecord(tape, "", message, overrides)) {
            tape.forEachEntry(message, (key, value) -> topNames.add(key));
        }
        return new Outline(places, topNames);
    }

    static void forEachPlace(Tape tape, int message, TypeOverrides overrides, Tape.EntryVisitor visitor) {
        if (isRecord(tape, "", message, overrides)) {
            tape.forEachEntry(message, (key, value) -> {
                String path = Shapes.path("", key);
                visitor.visit(path, value);
                if (isRecord(tape, path, value, overrides)) {
                    tape.forEachEntry(value, (inner, held) -> visitor.visit(Shapes.path(path, inner), held));
                }
            });
        }
    }

    /** Whether one has a list or an object where the other has something else. */
    boolean clashesWith(Outline other) {
        return other.places.entrySet().stream().anyMatch(place -> {
            Kind own = places.getOrDefault(place.getKey(), place.getValue());
            return own != place.getValue()
                    && (own.isContainer() || place.getValue().isContainer());
        });
    }

    /** Whether they share at least half of the fields of the smaller. */
    boolean resembles(Outline other) {
        return 2 * other.topNames.stream().filter(topNames::contains).count()
                >= Math.min(topNames.size(), other.topNames.size());
    }

    private static boolean isRecord(Tape tape, String path, int node, TypeOverrides overrides) {
        return tape.kind(node) == Kind.OBJECT
                && tape.count(node) < 2 * MOST_KEYS
                && !overrides.type(path).equals("map");
    }
}
