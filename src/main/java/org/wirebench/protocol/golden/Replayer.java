package org.wirebench.protocol.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.Containers;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.value.ToJava;
import org.wirebench.text.Document;
import org.wirebench.text.YamlException;

/** Feeds a file's sent messages to a handler, and checks or updates the replies. */
public record Replayer(ReplaySettings settings, Class<?> requests, Supplier<Target> targets) {
    /** Runs a case and writes nothing. What it returns passes, fails or writes. */
    public Runnable replay(GoldenFile file) {
        String expected = file.read().orElseThrow(() -> new IllegalArgumentException(file.path() + " has gone"));
        List<Player.Turn> turns = new ArrayList<>();
        String actual;
        try {
            actual = run(file.path(), expected, turns);
        } catch (YamlException e) {
            throw new IllegalArgumentException(e.in(file.path()), e);
        }
        Runnable variations =
                new Variations(settings, turns, false, placeholders -> player(placeholders, true)).run(file);
        return () -> {
            if (!actual.equals(expected)) {
                if (!file.settings().updating()) {
                    throw file.mismatch(expected, actual);
                }
                file.write(actual);
            }
            variations.run();
        };
    }

    /** The file's text with the replies that really came, which also go into {@code turns}. */
    private String run(Path path, String text, List<Player.Turn> turns) {
        Deque<Script.Message> messages =
                new ArrayDeque<>(Script.parse(text.getBytes(UTF_8)).messages());
        if (messages.isEmpty() || messages.getFirst().direction() != Script.Direction.SENT) {
            throw new YamlException(
                    messages.isEmpty() ? 1 : messages.getFirst().document().line(),
                    "a case must start with a sent message: '--- !!meta-data', 'sent: Type', '--- !!data', then its fields");
        }
        messages.stream().filter(Script.Message::bytes).findFirst().ifPresent(message -> {
            throw new YamlException(
                    message.document().line(), "this message was recorded as bytes, and a replay needs its fields");
        });
        CaseEditor editor = new CaseEditor(text);
        Placeholders placeholders = new Placeholders();
        Player player = player(placeholders, false);
        while (!messages.isEmpty()) {
            Script.Message request = messages.removeFirst();
            List<Script.Message> old = new ArrayList<>();
            while (!messages.isEmpty() && messages.getFirst().direction() == Script.Direction.RECEIVED) {
                old.add(messages.removeFirst());
            }
            List<Recorded> came;
            try {
                came = player.send(written(request))
                        .orFail(path + ":" + request.document().line(), request.type(), settings.scrubber());
            } catch (ToJava.Misfit e) {
                throw new YamlException(editor.lineOf(request, e.steps()), requireNonNull(e.getMessage()));
            }
            List<Player.Written> replies =
                    settings.asWritten(old.stream().map(Replayer::written).toList(), came, placeholders);
            edit(editor, request, old, replies);
            turns.add(new Player.Turn(written(request), replies));
        }
        return editor.text();
    }

    private static void edit(
            CaseEditor editor, Script.Message request, List<Script.Message> old, List<Player.Written> replies) {
        for (int i = 0; i < Math.max(old.size(), replies.size()); i++) {
            if (i >= replies.size()) {
                editor.remove(old.get(i));
            } else if (i >= old.size()) {
                editor.addAfter(old.isEmpty() ? request : old.get(old.size() - 1), received(replies.get(i), false));
            } else if (!replies.get(i).equals(written(old.get(i)))) {
                editor.replace(
                        old.get(i),
                        received(replies.get(i), old.get(i).document().metaData()));
            }
        }
    }

    private static Player.Written written(Script.Message message) {
        return new Player.Written(message.type(), message.document().body());
    }

    private static Script.Message received(Player.Written reply, boolean metaData) {
        return new Script.Message(Script.Direction.RECEIVED, reply.type(), new Document(metaData, reply.body()));
    }

    private Player player(Placeholders placeholders, boolean varied) {
        Target target = targets.get();
        ToJava exact = Recording.reader(settings.offered(), placeholders::fill);
        ToJava toJava = varied ? exact.withDefaults() : exact;
        WireTrips trips = new WireTrips(settings.scrubber());
        return message -> {
            Object request = toJava.message(message.type(), message.body(), requests);
            Object arrived = settings.wire() == null ? request : trips.through(settings.wire(), request);
            Replies replies = new Replies(settings, trips);
            return replies.of(() -> {
                // One at a time, since a stream may hand out the same object again with other content.
                try (Stream<?> each = each(target.handle(arrived))) {
                    each.sequential()
                            .forEachOrdered(reply -> replies.add(requireNonNull(reply, "one of the replies is null")));
                }
                return null;
            });
        };
    }

    private static Stream<?> each(@Nullable Object result) {
        if (result instanceof Collection<?> many) {
            Containers.refusal(result.getClass()).ifPresent(problem -> {
                throw new AssertionFailedError(problem);
            });
            return many.stream();
        }
        return result instanceof Object[] array
                ? Arrays.stream(array)
                : result instanceof Optional<?> optional
                        ? optional.stream()
                        : result instanceof Stream<?> stream ? stream : Stream.ofNullable(result);
    }

    /** The user's handler, with its type erased. */
    public interface Target {
        @Nullable
        Object handle(Object request) throws Exception;
    }
}
