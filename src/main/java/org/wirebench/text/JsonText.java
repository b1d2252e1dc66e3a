package org.wirebench.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One JSON object or array, whose values can be replaced while every other character stays as it is. */
public final class JsonText {
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"\\\\]*+(?:\\\\.[^\"\\\\]*+)*+\"|[{}\\[\\]]|[^\\s,:{}\\[\\]\"]++");

    private final String text;
    private final Value value;

    private JsonText(String text, Value value) {
        this.text = text;
        this.value = value;
    }

    /** Empty for any other text, and for JSON with comments. */
    public static Optional<JsonText> of(String text) {
        if (!text.stripLeading().startsWith("{") && !text.stripLeading().startsWith("[")) {
            return Optional.empty();
        }
        try {
            return new YamlReader(text, Dialect.JSON, true)
                    .next()
                    .map(Document::body)
                    .filter(value ->
                            tokens(value) == TOKEN.matcher(text).results().count())
                    .map(value -> new JsonText(text, value));
        } catch (YamlException notJson) {
            return Optional.empty();
        }
    }

    public Value value() {
        return value;
    }

    /** {@code changed} is {@link #value} with some keys and values replaced by scalars or empty containers. */
    public String with(Value changed) {
        Matcher token = TOKEN.matcher(text);
        StringBuilder out = new StringBuilder();
        rewrite(value, changed, token, out);
        return token.appendTail(out).toString();
    }

    private static void rewrite(Value before, Value after, Matcher token, StringBuilder out) {
        List<Value> parts = parts(before);
        List<Value> changed = parts(after);
        token.find();
        if (!parts.isEmpty() && parts.size() == changed.size()) {
            for (int i = 0; i < parts.size(); i++) {
                rewrite(parts.get(i), changed.get(i), token, out);
            }
            token.find();
            return;
        }
        boolean same = before.equals(after);
        if (!same) {
            token.appendReplacement(out, Matcher.quoteReplacement(json(after)));
        }
        for (long rest = tokens(before) - 1; rest > 0; rest--) {
            token.find();
            if (!same) {
                token.appendReplacement(new StringBuilder(), "");
            }
        }
    }

    private static String json(Value value) {
        return value instanceof Value.Text scalar
                ? Scalars.quoted(scalar.value())
                : YamlWriter.inline(value).replace(" ", "");
    }

    private static long tokens(Value value) {
        return value instanceof Value.Mapping || value instanceof Value.Sequence
                ? 2 + parts(value).stream().mapToLong(JsonText::tokens).sum()
                : 1;
    }

    private static List<Value> parts(Value value) {
        if (value instanceof Value.Mapping mapping) {
            return mapping.entries().stream()
                    .flatMap(entry -> Stream.of(entry.key(), entry.value()))
                    .toList();
        }
        return value instanceof Value.Sequence sequence ? sequence.items() : List.of();
    }
}
