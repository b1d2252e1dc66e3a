package org.wirebench.protocol.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.wirebench.protocol.value.Script;
import org.wirebench.text.Document;
import org.wirebench.text.Value;
import org.wirebench.text.YamlReader;
import org.wirebench.text.YamlWriter;

/** Changes the replies in a hand-written file, and leaves every other document as its author typed it. */
final class CaseEditor {
    /** After each line break that the YAML parser counts. */
    private static final Pattern LINE_END = Pattern.compile("(?<=\\n)|(?<=\\r)(?!\\n)");

    private final List<String> lines;
    private final List<Document> documents;
    private final String newLine;
    private final String preamble;
    private final List<String> texts = new ArrayList<>();
    private final Map<Integer, StringBuilder> additions = new HashMap<>();

    CaseEditor(String text) {
        lines = List.of(LINE_END.split(text));
        documents = YamlReader.readAll(text.getBytes(UTF_8));
        newLine = text.contains("\r\n") ? "\r\n" : "\n";
        preamble = String.join("", lines.subList(0, start(0)));
        for (int i = 0; i < documents.size(); i++) {
            texts.add(String.join("", lines.subList(start(i), start(i + 1))));
        }
    }

    void replace(Script.Message old, Script.Message reply) {
        int index = indexOf(old);
        if (!old.type().equals(reply.type())) {
            relabel(index - 1, Stream.of(new Value.Entry("received", new Value.Text(reply.type()))));
        }
        rewrite(index, YamlWriter.document(reply.document()));
    }

    void remove(Script.Message old) {
        int index = indexOf(old);
        relabel(index - 1, Stream.empty());
        rewrite(index, "");
    }

    void addAfter(Script.Message anchor, Script.Message reply) {
        additions
                .computeIfAbsent(indexOf(anchor), index -> new StringBuilder())
                .append(new Script(null, List.of(reply)).toYaml().replace("\n", newLine));
    }

    String text() {
        StringBuilder out = new StringBuilder(preamble);
        for (int i = 0; i < texts.size(); i++) {
            out.append(texts.get(i));
            if (additions.containsKey(i)) {
                out.append(out.charAt(out.length() - 1) == '\n' ? "" : newLine).append(additions.get(i));
            }
        }
        return out.toString();
    }

    /** The line of the deepest field on this path that the message spells out. */
    int lineOf(Script.Message message, List<Object> steps) {
        int index = indexOf(message);
        return start(index) + FieldLines.find(texts.get(index), steps);
    }

    private int indexOf(Script.Message message) {
        return Collections.binarySearch(documents, message.document(), Comparator.comparingInt(Document::line));
    }

    /** A label's document may hold a title and notes too. */
    private void relabel(int index, Stream<Value.Entry> label) {
        List<Value.Entry> replacement = label.toList();
        List<Value.Entry> entries = ((Value.Mapping) documents.get(index).body())
                .entries().stream()
                        .flatMap(entry -> entry.name().equals("received") ? replacement.stream() : Stream.of(entry))
                        .toList();
        rewrite(index, entries.isEmpty() ? "" : YamlWriter.document(new Document(true, new Value.Mapping(entries))));
    }

    private void rewrite(int index, String text) {
        texts.set(index, new GoldenText(texts.get(index)).rewrittenAs(text));
    }

    /** Where a document starts, from 0. Unindented comments and blank lines just above it belong to it. */
    private int start(int index) {
        if (index == documents.size()) {
            return lines.size();
        }
        int start = documents.get(index).line() - 1;
        while (start > 0
                && (lines.get(start - 1).isBlank() || lines.get(start - 1).startsWith("#"))) {
            start--;
        }
        return start;
    }
}
