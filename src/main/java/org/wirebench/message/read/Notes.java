package org.wirebench.message.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What was assumed or changed on the way from a file to a payload. Places with the same remark share a sentence. */
final class Notes {
    private static final int MOST_PATHS = 5;

    private final Map<String, String> general = new LinkedHashMap<>();
    private final List<Placed> placed = new ArrayList<>();

    /** A sentence about the whole file. Only the first on each topic is kept. */
    void add(String sentence, String topic) {
        general.putIfAbsent(topic, sentence);
    }

    void at(String path, String remark) {
        placed.add(new Placed(path, remark));
    }

    /** A point to {@link #rewind} to, should a guess turn out wrong. */
    int mark() {
        return placed.size();
    }

    void rewind(int mark) {
        placed.subList(mark, placed.size()).clear();
    }

    List<String> sentences() {
        Map<String, List<String>> paths = new LinkedHashMap<>();
        placed.forEach(note -> paths.computeIfAbsent(note.remark(), unused -> new ArrayList<>())
                .add(note.path()));
        paths.replaceAll((remark, all) -> all.stream().distinct().toList());
        List<String> sentences = new ArrayList<>(general.values());
        paths.forEach((remark, all) -> sentences.add(String.join(", ", all.subList(0, Math.min(all.size(), MOST_PATHS)))
                + (all.size() > MOST_PATHS ? " and " + (all.size() - MOST_PATHS) + " more" : "") + ": " + remark
                + "."));
        return sentences.stream().map(ShapeText::printable).toList();
    }

    private record Placed(String path, String remark) {}
}
