package org.wirebench.protocol.docs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.wirebench.protocol.value.CallFile;
import org.wirebench.protocol.value.Script;
import org.wirebench.text.Document;
import org.wirebench.text.UnicodeText;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;

/** Reads the {@code in.yaml} and {@code out.yaml} of a folder as one transcript, with the comments as its notes. */
final class MethodCase {
    private MethodCase() {}

    /** {@code refusal} turns a cause into an error. */
    static Script read(Path in, Path out, Function<String, SnippetException> refusal) throws IOException {
        List<List<Script.Step>> sent = new ArrayList<>();
        List<Script.Step> steps = new ArrayList<>();
        for (CallFile.Piece piece : CallFile.of(UnicodeText.read(in)).pieces()) {
            String note = piece.comments().stream()
                    .map(line -> line.replaceFirst("#+", ""))
                    .collect(Collectors.joining("\n"));
            steps.add(new Script.Note(note));
            if (steps.addAll(message(Script.Direction.SENT, piece, in, refusal))) {
                sent.add(List.copyOf(steps));
                steps.clear();
            }
        }
        List<List<CallFile.Piece>> replies = CallFile.of(UnicodeText.read(out)).groups();
        if (replies.size() != sent.size()) {
            throw refusal.apply(
                    out + " does not say which message each reply is to. It needs one '---' for each document of "
                            + CallFile.IN + ".");
        }
        List<Script.Step> all = new ArrayList<>();
        for (int i = 0; i < sent.size(); i++) {
            all.addAll(sent.get(i));
            replies.get(i).forEach(piece -> all.addAll(message(Script.Direction.RECEIVED, piece, out, refusal)));
        }
        return new Script(null, all);
    }

    private static List<Script.Step> message(
            Script.Direction direction, CallFile.Piece piece, Path file, Function<String, SnippetException> refusal) {
        try {
            Value.Mapping body = (Value.Mapping) piece.parse().body();
            return body.entries().isEmpty()
                    ? List.of()
                    : List.of(new Script.Message(
                            direction,
                            body.entries().get(body.entries().size() - 1).name(),
                            new Document(false, body)));
        } catch (YamlException e) {
            throw refusal.apply(e.in(file));
        }
    }
}
