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
    public void replay(GoldenFile file, Target target) {
        String expected = file.read().orElseThrow(() -> new IllegalArgumentException(file.path() + " has gone"));
        String actual;
        try {
            actual = run(file.path(), expected, target);
        } catch (YamlException e) {
            throw new IllegalArgumentException(e.in(file.path()), e);
        }
        if (actual.equals(expected)) {
            return;
        }
        if (!file.settings().updating()) {
            throw file.mismatch(expected, actual, scrubber.hint());
        }
        file.write(actual);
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
            Deque<Object> replies = new ArrayDeque<>(ask(target, read(toJava, request, editor), path, request));
            while (!messages.isEmpty() && messages.getFirst().direction() == Script.Direction.RECEIVED) {
                last = messages.removeFirst();
                if (replies.isEmpty()) {
                    editor.remove(last);
                } else {
                    Script.Message reply =
                            snapshot(replies.removeFirst(), last.document().metaData());
                    Value respelled = new Respeller(placeholders)
                            .like(last.document().body(), reply.document().body());
                    if (!reply.type().equals(last.type())
                            || !respelled.equals(last.document().body())) {
                        editor.replace(last, scrubber.apply(reply.withBody(respelled), placeholders));
                    }
                }
            }
            for (Object reply : replies) {
                editor.addAfter(last, scrubber.apply(snapshot(reply, false), placeholders));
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

    private List<Object> ask(Target target, Object request, Path path, Script.Message written) {
        Object arrived = wire == null ? request : Recording.through(wire, request);
        try {
            Object result = target.handle(arrived);
            try (Stream<?> replies = result instanceof Collection<?> many
                    ? many.stream()
                    : result instanceof Object[] array
                            ? Arrays.stream(array)
                            : result instanceof Optional<?> optional
                                    ? optional.stream()
                                    : result instanceof Stream<?> stream ? stream : Stream.ofNullable(result)) {
                return replies.<Object>map(reply -> requireNonNull(reply, "one of the replies is null"))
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

    private Script.Message snapshot(Object reply, boolean metaData) {
        return Recording.snapshot(
                Script.Direction.RECEIVED, metaData, wire == null ? reply : Recording.through(wire, reply));
    }

    /** The user's handler, with its type erased. */
    public interface Target {
        @Nullable
        Object handle(Object request) throws Exception;
    }
}
