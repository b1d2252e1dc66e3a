package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.CallFile;
import org.wirebench.protocol.value.WrittenCall;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;
import org.wirebench.text.YamlWriter;

/**
 * An {@code out.yaml}, and what it becomes as the real replies come. It has a {@code ---} for each document of {@code in.yaml},
 * under that document's comments, and a {@code ...} after each reply. A file with another number of {@code ---} gives only
 * the order of the replies.
 */
final class OutFile {
    private static final Pattern QUOTED_TIME =
            Pattern.compile("(?m)(?<=: )\"(\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z?)\"(?=,?$)");

    private final GoldenFile file;
    private final Class<?> api;
    private final Optional<String> old;
    private final Iterator<CallFile.Piece> inputs;
    private final List<String> inputTail;
    private final List<String> tail;
    private final Deque<List<CallFile.Piece>> groups;
    private final boolean grouped;
    private final Deque<Reply> pending = new ArrayDeque<>();
    private final List<String> changes = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private String cause = "";
    private boolean silent;

    /** One that the file has, with its own lines unless its document has other calls too. */
    private record Reply(
            Player.Written call, int line, @Nullable String own) {}

    OutFile(GoldenFile file, Class<?> api, CallFile input, int documents) {
        this.file = file;
        this.api = api;
        old = file.read();
        inputs = input.pieces().iterator();
        inputTail = input.tail();
        CallFile output = CallFile.of(old.orElse(""));
        tail = output.tail();
        groups = new ArrayDeque<>(output.groups());
        grouped = groups.size() == documents;
        if (!grouped) {
            groups.forEach(group -> group.forEach(this::expect));
        }
    }

    /** Starts the replies to the document that holds this call. */
    void begin(WrittenCall first) {
        end(grouped);
        List<CallFile.Piece> group = grouped ? groups.removeFirst() : List.of();
        Set<String> kept =
                group.stream().flatMap(piece -> ownLines(piece).lines()).collect(Collectors.toSet());
        List<String> carried = new ArrayList<>();
        CallFile.Piece input;
        do {
            input = inputs.next();
            input.comments().stream().filter(comment -> !kept.contains(comment)).forEach(carried::add);
        } while (input.line() != first.piece().line());
        carry(
                carried,
                group.isEmpty() || !group.get(0).opens()
                        ? List.of()
                        : comments(String.join("\n", group.get(0).above())));
        text.append("---\n");
        cause = first.name() + " at " + CallFile.IN + ":" + first.line();
        silent = true;
        group.forEach(this::expect);
    }

    /** Up to so many of the replies that the file has next. */
    List<Player.Written> next(int count) {
        return pending.stream().limit(count).map(Reply::call).toList();
    }

    void add(List<Player.Written> replies) {
        for (Player.Written reply : replies) {
            Reply expected = pending.poll();
            String own = expected == null ? null : expected.own();
            boolean same = expected != null && expected.call().equals(reply);
            if (expected == null) {
                changes.add("after " + cause + ", expected nothing more but was " + reply.type());
            } else if (!expected.call().type().equals(reply.type())) {
                changes.add("line " + expected.line() + ", expected "
                        + expected.call().type() + " but was " + reply.type());
            } else if (!same) {
                Changes.between(expected.call().body(), reply.body()).stream()
                        .map(change -> "line " + expected.line() + ", " + change)
                        .forEach(changes::add);
                changes.add("in a reply to " + cause);
            }
            String fresh = QUOTED_TIME.matcher(YamlWriter.body(reply.body())).replaceAll("$1");
            text.append(own == null ? fresh : same ? own : new GoldenText(own).rewrittenAs(fresh))
                    .append("...\n");
            silent = false;
        }
    }

    /** Call it once, after the last reply. */
    void settle() {
        end(true);
        List<String> carried = new ArrayList<>();
        inputs.forEachRemaining(input -> carried.addAll(input.comments()));
        carried.addAll(inputTail);
        // Where the file is laid out anew, those that have found no place yet come last.
        Set<String> placed = new HashSet<>(comments(text.toString()));
        carry(
                carried,
                grouped
                        ? tail
                        : comments(old.orElse("")).stream()
                                .filter(comment -> !placed.contains(comment))
                                .toList());
        String actual = text.toString();
        if (!file.settings().updating()) {
            String expected = old.orElseThrow(() -> file.missing(actual));
            if (!changes.isEmpty()) {
                throw file.mismatch(changes, expected, actual);
            }
        } else if (old.isEmpty()
                || !changes.isEmpty()
                || !grouped
                || !comments(old.get()).equals(comments(actual))) {
            file.write(old.orElse("").contains("\r\n") ? actual.replace("\n", "\r\n") : actual);
        }
    }

    /** Each comment that is new in {@code in.yaml} takes the place of an old one that is not there. Any others are this file's own. */
    private void carry(List<String> fromInput, List<String> before) {
        List<String> own =
                before.stream().filter(comment -> !fromInput.contains(comment)).toList();
        long edited =
                fromInput.stream().filter(comment -> !before.contains(comment)).count();
        Stream.concat(own.stream().limit(Math.max(0, own.size() - edited)), fromInput.stream())
                .forEach(comment -> text.append(comment).append('\n'));
    }

    private void end(boolean nothingMore) {
        while (nothingMore && !pending.isEmpty()) {
            Reply missing = pending.remove();
            changes.add("line " + missing.line() + ", expected "
                    + missing.call().type() + " but was nothing, after " + cause);
            comments(requireNonNullElse(missing.own(), ""))
                    .forEach(comment -> text.append(comment).append('\n'));
        }
        text.append(silent ? "...\n" : "");
    }

    private void expect(CallFile.Piece piece) {
        try {
            List<WrittenCall> calls = calls(piece);
            boolean alone = calls.size() == 1
                    && (!piece.opens() || piece.lines().get(0).strip().equals("---"));
            calls.forEach(call ->
                    pending.add(new Reply(MethodReplayer.written(call), call.line(), alone ? ownLines(piece) : null)));
            text.append(calls.isEmpty() && grouped ? ownLines(piece) : "");
        } catch (YamlException e) {
            throw new IllegalArgumentException(e.in(file.path()), e);
        }
    }

    /** An update replaces a call that the interface no longer has. */
    private List<WrittenCall> calls(CallFile.Piece piece) {
        Value.Mapping body = (Value.Mapping) piece.parse().body();
        try {
            return WrittenCall.in(piece, api);
        } catch (YamlException e) {
            if (!file.settings().updating()) {
                throw new YamlException(e.line(), e.getMessage() + ". " + file.remedy());
            }
            return List.of(new WrittenCall(body, piece, e.line()));
        }
    }

    /** Without the {@code ---}, and the comments above that. */
    private static String ownLines(CallFile.Piece piece) {
        return (piece.opens()
                        ? piece.lines().stream().skip(1)
                        : Stream.concat(piece.above().stream(), piece.lines().stream()))
                .map(line -> line + "\n")
                .collect(Collectors.joining());
    }

    private static List<String> comments(String yaml) {
        return yaml.lines().filter(line -> line.startsWith("#")).toList();
    }
}
