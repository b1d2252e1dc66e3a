package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.ToJava;
import org.wirebench.text.SpelledDocument;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;
import org.wirebench.text.YamlWriter;

/**
 * Runs a case again with each message dropped, each doubled and each field left out, and pins the replies that differ from the
 * case's own.
 *
 * @param calls whether a message's top-level keys are methods, which are never left out
 */
record Variations(
        ReplaySettings settings, List<Player.Turn> turns, boolean calls, Function<Placeholders, Player> players) {
    private static final int MOST = 2_000;
    private static final String HEADING =
            "# For each variation of the case, the replies that are not the usual ones.\n";

    /** What is sent in place of the message at {@code index}. */
    private record Variation(String name, int index, List<Player.Written> sent) {}

    /** Writes nothing. What it returns passes, fails or writes. A file that is there is checked even if none was asked for. */
    Runnable run(GoldenFile owner) {
        GoldenFile file = owner.companion(Companions.VARIATIONS);
        Optional<String> old = file.read();
        if (!settings.variations() && old.isEmpty()) {
            return () -> {};
        }
        List<Variation> all = IntStream.range(0, turns.size())
                .boxed()
                .flatMap(this::of)
                .limit(MOST + 1)
                .toList();
        if (all.size() > MOST) {
            throw new IllegalArgumentException(
                    owner.path() + " has more than 2,000 variations. Split the case, or move messages to its setup");
        }
        Value results = new Value.Mapping(all.stream()
                .map(variation -> new Value.Entry(variation.name(), play(variation)))
                .toList());
        String actual = HEADING + YamlWriter.body(results);
        return () -> {
            if (file.settings().updating() && old.isEmpty()) {
                file.write(actual);
            } else if (file.settings().updating()) {
                file.update(actual);
            } else if (!GoldenFile.matches(old.orElseThrow(() -> file.missing(actual)), actual)) {
                throw file.mismatch(changes(old.get(), results), old.get(), actual);
            }
        };
    }

    private static List<String> changes(String old, Value results) {
        try {
            return Changes.between(new SpelledDocument(old).body(), results);
        } catch (YamlException e) {
            return List.of("line " + e.line() + ": " + e.getMessage());
        }
    }

    private Stream<Variation> of(int index) {
        Player.Written message = turns.get(index).message();
        String name = "message " + (index + 1) + " " + message.type();
        return Stream.concat(
                Stream.of(
                        new Variation(name + " dropped", index, List.of()),
                        new Variation(name + " doubled", index, List.of(message, message))),
                lacking(message.body(), "", calls)
                        .map(less -> new Variation(
                                name + " without "
                                        + less.name()
                                                .replaceFirst(
                                                        calls
                                                                ? "^\\.(" + Pattern.quote(message.type()) + "\\.)?"
                                                                : "^\\.",
                                                        ""),
                                index,
                                List.of(new Player.Written(message.type(), less.value())))));
    }

    /** The value once without each field, at any depth, under that field's path. */
    private static Stream<Value.Entry> lacking(Value value, String path, boolean keepKeys) {
        List<Value> parts = ValueParts.of(value);
        return IntStream.range(0, parts.size()).boxed().flatMap(i -> {
            if (!(value instanceof Value.Mapping mapping)) {
                return lacking(parts.get(i), value instanceof Value.Sequence ? path + "[" + i + "]" : path, false)
                        .map(less -> new Value.Entry(less.key(), with(value, i, List.of(less.value()))));
            }
            Value.Entry field = mapping.entries().get(i);
            String below = path + "." + field.name();
            return Stream.concat(
                    keepKeys ? Stream.empty() : Stream.of(new Value.Entry(below, with(value, i, List.of()))),
                    lacking(field.value(), below, false)
                            .map(less -> new Value.Entry(
                                    less.key(),
                                    with(value, i, List.of(new Value.Sequence(List.of(field.key(), less.value())))))));
        });
    }

    private static Value with(Value whole, int index, List<Value> replacement) {
        List<Value> parts = new ArrayList<>(ValueParts.of(whole));
        parts.remove(index);
        parts.addAll(index, replacement);
        return ValueParts.with(whole, parts);
    }

    private Value play(Variation variation) {
        Placeholders placeholders = new Placeholders();
        Player player = players.apply(placeholders);
        List<Value.Entry> unusual = new ArrayList<>();
        for (int i = 0; i < turns.size(); i++) {
            Player.Turn turn = turns.get(i);
            String name = "replies to message " + (i + 1);
            for (Player.Written message : i == variation.index() ? variation.sent() : List.of(turn.message())) {
                Player.Answer answer = send(player, message);
                List<Player.Written> replies = settings.asWritten(turn.replies(), answer.replies(), placeholders);
                if (answer.thrown() != null || !replies.equals(turn.replies())) {
                    unusual.add(new Value.Entry(name, shown(replies, answer.thrown())));
                }
                name += " again";
            }
        }
        return new Value.Mapping(unusual);
    }

    /** A message that its own constructor refuses is a result too. */
    private static Player.Answer send(Player player, Player.Written message) {
        try {
            return player.send(message);
        } catch (ToJava.Misfit e) {
            Exception refusal = e;
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                refusal = cause instanceof Exception deeper ? deeper : refusal;
            }
            return new Player.Answer(List.of(), refusal);
        }
    }

    /** Only an exception's class, since its text may differ between JDKs or hold a scrubbed value. */
    private Value shown(List<Player.Written> replies, @Nullable Exception thrown) {
        return new Value.Sequence(Stream.concat(
                        replies.stream()
                                .map(reply -> calls
                                        ? reply.body()
                                        : new Value.Mapping(List.of(new Value.Entry(reply.type(), reply.body())))),
                        Stream.ofNullable(thrown)
                                .map(e ->
                                        new Value.Text("throws " + e.getClass().getSimpleName())))
                .toList());
    }
}
