package org.wirebench.message.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.UserPayload;
import org.wirebench.text.Kind;

/** Tells the kinds of a feed's messages apart: by a field that the user names, by one that is found, or by structure. */
final class FeedKinds {
    private static final Pattern NAMES_A_KIND = Pattern.compile(
            "(?i)(.*\\.)?(.*type|.*kind|t|e|ev|event|op|action|method|channel|topic|table|cmd|command)");
    // With more outlines than this, keys are data or fields are sparse, and there are no kinds to find.
    private static final int MOST_OUTLINES = 1_000;
    private static final int MOST_CANDIDATES = 32;

    private final Tape tape;
    private final int[] messages;
    private final TypeOverrides overrides;
    private final Notes notes;

    FeedKinds(Tape tape, int[] messages, TypeOverrides overrides, Notes notes) {
        this.tape = tape;
        this.messages = messages;
        this.overrides = overrides;
        this.notes = notes;
    }

    /** The name of each message's kind, which is the same for all if there is one kind. */
    List<String> names(@Nullable String path) {
        if (path != null) {
            return byField(path);
        }
        Map<Outline, Outline> distinct = new LinkedHashMap<>();
        List<Outline> outlines = new ArrayList<>();
        for (int i = 0; i < messages.length && distinct.size() <= MOST_OUTLINES; i++) {
            outlines.add(distinct.computeIfAbsent(Outline.of(tape, messages[i], overrides), same -> same));
        }
        List<String> one = Collections.nCopies(messages.length, "");
        return distinct.size() < 2 || distinct.size() > MOST_OUTLINES
                ? one
                : byFoundField(outlines).or(() -> byStructure(outlines)).orElse(one);
    }

    private List<String> byField(String path) {
        List<String> names = valuesAt(path);
        if (names.size() < messages.length) {
            int stop = messages[names.size()];
            throw new SampleException(
                    tape.line(stop),
                    valueAt(stop, path) == null
                            ? "this message has no single value at --kind " + path
                                    + ". Name a field that every message has"
                            : "--kind " + path + " has more than " + UserPayload.MOST_KINDS
                                    + " values by here. Name a field with fewer");
        }
        return names;
    }

    /** Stops at a message without one, or at one kind too many. */
    private List<String> valuesAt(String path) {
        Map<String, String> distinct = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (int message : messages) {
            String value = valueAt(message, path);
            if (value == null || (!distinct.containsKey(value) && distinct.size() == UserPayload.MOST_KINDS)) {
                break;
            }
            names.add(distinct.computeIfAbsent(value, same -> same));
        }
        return names;
    }

    /** A list's items are {@code item0}, {@code item1} and so on. */
    private @Nullable String valueAt(int node, String path) {
        Map<String, Integer> members = new HashMap<>();
        if (tape.kind(node) == Kind.OBJECT) {
            tape.forEachEntry(node, members::put);
        } else if (tape.kind(node) == Kind.LIST) {
            Arrays.stream(tape.children(node)).forEach(item -> members.put("item" + members.size(), item));
        }
        Integer found = members.get(path);
        if (found != null) {
            return tape.kind(found).isContainer() || tape.kind(found) == Kind.NULL ? null : tape.text(found);
        }
        String[] steps = path.split("\\.", 2);
        Integer inner = members.get(steps[0]);
        return inner == null ? null : valueAt(inner, steps[1]);
    }

    private Optional<List<String>> byFoundField(List<Outline> outlines) {
        List<String> candidates = outlines.get(0).places().entrySet().stream()
                .filter(place -> place.getValue() == Kind.TEXT
                        || (place.getValue().isNumber()
                                && NAMES_A_KIND.matcher(place.getKey()).matches()
                                && place.getKey().length() > 1))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(path -> !NAMES_A_KIND.matcher(path).matches()))
                .limit(MOST_CANDIDATES)
                .toList();
        for (String path : candidates) {
            List<String> names = valuesAt(path);
            // Any other field could go with the structure by chance, so it needs more evidence.
            boolean named = NAMES_A_KIND.matcher(path).matches();
            if (names.size() == messages.length
                    && (named || messages.length >= 3 * Set.copyOf(names).size())
                    && mostExclusivePlaces(names, outlines) >= (named ? 1 : 2)) {
                notes.add("The kinds are told apart by " + path + ". --kind names another field.", "kinds");
                return Optional.of(names);
            }
        }
        return Optional.empty();
    }

    /** The most places that one kind always has and another never. */
    private static long mostExclusivePlaces(List<String> names, List<Outline> outlines) {
        Map<String, Set<Outline>> byKind = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            byKind.computeIfAbsent(names.get(i), unused -> Collections.newSetFromMap(new IdentityHashMap<>()))
                    .add(outlines.get(i));
        }
        long most = 0;
        for (Set<Outline> kind : byKind.values()) {
            Set<Map.Entry<String, Kind>> always =
                    new HashSet<>(kind.iterator().next().places().entrySet());
            kind.forEach(outline -> always.retainAll(outline.places().entrySet()));
            for (Set<Outline> other : byKind.values()) {
                most = Math.max(
                        most,
                        always.stream()
                                .filter(place -> other.stream()
                                        .noneMatch(outline -> outline.places().get(place.getKey()) == place.getValue()))
                                .count());
            }
        }
        return most;
    }

    private Optional<List<String>> byStructure(List<Outline> outlines) {
        List<Outline> kinds = new ArrayList<>();
        IdentityHashMap<Outline, String> names = new IdentityHashMap<>();
        for (Outline outline : outlines) {
            names.computeIfAbsent(outline, unused -> "kind" + (join(outline, kinds) + 1));
        }
        boolean clash = kinds.stream().anyMatch(kind -> kinds.stream().anyMatch(kind::clashesWith));
        if (kinds.size() < 2
                || kinds.size() > UserPayload.MOST_KINDS
                || (!clash && messages.length < 2 * kinds.size())) {
            return Optional.empty();
        }
        notes.add("The kinds are told apart by their structure. --kind names a field that tells them apart.", "kinds");
        return Optional.of(outlines.stream()
                .map(outline -> requireNonNull(names.get(outline)))
                .toList());
    }

    /** Adds the outline to the first kind that it fits, or to a new one, and gives that kind's index. */
    private static int join(Outline outline, List<Outline> kinds) {
        int index = 0;
        while (index < kinds.size()
                && (kinds.get(index).clashesWith(outline) || !kinds.get(index).resembles(outline))) {
            index++;
        }
        if (index == kinds.size()) {
            kinds.add(new Outline(new HashMap<>(), new HashSet<>()));
        }
        kinds.get(index).places().putAll(outline.places());
        kinds.get(index).topNames().addAll(outline.topNames());
        return index;
    }
}
