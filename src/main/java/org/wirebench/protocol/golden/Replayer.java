package org.wirebench.protocol.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;
import org.wirebench.protocol.value.Containers;
import org.wirebench.protocol.value.FromJava;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.value.ToJava;
import org.wirebench.protocol.wire.WireMessages;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;

/** Feeds a file's sent messages to a handler, and checks or updates the replies. */
public record Replayer(
        Class<?> requests,
        List<Class<?>> offered,
        Scrubber scrubber,
        @Nullable WireType wire) {
    /** Runs a case and writes nothing. */
    Outcome replay(GoldenFile file, Target target) {
        String expected = file.read().orElseThrow(() -> new IllegalArgumentException(file.path() + " has gone"));
        try {
            return new Outcome(file, expected, run(file.path(), expected, target));
        } catch (YamlException e) {
            throw new IllegalArgumentException(e.in(file.path()), e);
        }
    }

    /** The file's text with the replies that really came. */
    private String run(Path path, String text, Target target) {
        Deque<Script.Message> messages =
                new ArrayDeque<>(Script.parse(text.getBytes(UTF_8)).messages());
        if (messages.isEmpty() || messages.getFirst().direction() != Script.Direction.SENT) {
            throw new YamlException(
                    messages.isEmpty() ? 1 : messages.getFirst().document().line(),
                    "a case must start with a sent message: '--- !!meta-data', 'sent: Type', '--- !!data', then its fields");
        }
        CaseEditor editor = new CaseEditor(text);
        Placeholders placeholders = new Placeholders();
        ToJava toJava = new ToJava(
                offered,
                placeholders::fill,
                type -> WireMessages.writesItself(type)
                        ? Optional.of(fields -> WireMessages.readSelf(type, fields))
                        : Optional.empty());
        while (!messages.isEmpty()) {
            Script.Message request = messages.removeFirst();
            Script.Message last = request;
            Deque<Recorded> replies = new ArrayDeque<>(ask(target, read(toJava, request, editor), path, request));
            replies.forEach(scrubber::survey);
            while (!messages.isEmpty() && messages.getFirst().direction() == Script.Direction.RECEIVED) {
                last = messages.removeFirst();
                if (replies.isEmpty()) {
                    editor.remove(last);
                } else {
                    Recorded reply = replies.removeFirst();
                    Value respelled = new Respeller(placeholders, reply.snapshot())
                            .like(last.document().body(), reply.body());
                    if (!reply.type().equals(last.type())
                            || !respelled.equals(last.document().body())) {
                        editor.replace(
                                last,
                                scrubber.apply(List.of(reply.with(respelled)), placeholders)
                                        .get(0)
                                        .as(
                                                Script.Direction.RECEIVED,
                                                last.document().metaData()));
                    }
                }
            }
            for (Recorded reply : scrubber.apply(List.copyOf(replies), placeholders)) {
                editor.addAfter(last, reply.as(Script.Direction.RECEIVED, false));
            }
        }
        return editor.text();
    }

    private Object read(ToJava toJava, Script.Message request, CaseEditor editor) {
        try {
            return toJava.message(request.type(), request.document().body(), requests);
        } catch (ToJava.Misfit e) {
            throw new YamlException(editor.lineOf(request, e.steps()), requireNonNull(e.getMessage()));
        }
    }

    private List<Recorded> ask(Target target, Object request, Path path, Script.Message written) {
        Object arrived = wire == null ? request : new WireTrips(scrubber).through(wire, request);
        try {
            Object result = target.handle(arrived);
            if (result instanceof Collection<?>) {
                Containers.refusal(result.getClass()).ifPresent(problem -> {
                    throw new IllegalArgumentException(problem);
                });
            }
            try (Stream<?> replies = result instanceof Collection<?> many
                    ? many.stream()
                    : result instanceof Object[] array
                            ? Arrays.stream(array)
                            : result instanceof Optional<?> optional
                                    ? optional.stream()
                                    : result instanceof Stream<?> stream ? stream : Stream.ofNullable(result)) {
                // One at a time, since a stream may hand out the same object again with other content.
                return replies.sequential()
                        .map(reply -> snapshot(requireNonNull(reply, "one of the replies is null")))
                        .toList();
            }
        } catch (TestAbortedException e) {
            throw e;
        } catch (Exception e) {
            throw new AssertionFailedError(
                    path + ":" + written.document().line() + ": the handler failed on this " + written.type() + ": "
                            + e,
                    e);
        }
    }

    private Recorded snapshot(Object reply) {
        FromJava.Series snapshots = Recording.SNAPSHOTS.series();
        Recorded original = Recorded.of(reply, snapshots.of(reply));
        if (wire == null) {
            return original;
        }
        WireTrips trips = new WireTrips(scrubber);
        Recorded copy = Recorded.of(reply, snapshots.ofCopy(trips.through(wire, reply), reply));
        trips.recorded(wire, original, copy);
        trips.judge(List.of());
        return copy;
    }

    /** A file's text, and what it would be with the replies that came. */
    record Outcome(GoldenFile file, String expected, String actual) {
        void settle() {
            if (actual.equals(expected)) {
                return;
            } else if (!file.settings().updating()) {
                throw file.mismatch(expected, actual);
            }
            file.write(actual);
        }
    }

    /** The user's handler, with its type erased. */
    public interface Target {
        @Nullable
        Object handle(Object request) throws Exception;
    }
}
