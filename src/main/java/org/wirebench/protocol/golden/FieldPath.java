package org.wirebench.protocol.golden;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.wirebench.text.Spelling;

/** A pattern for fields, such as {@code Ack.id}, {@code fills[*].time} or {@code **.id}. */
final class FieldPath {
    private static final String NAME = "[^.\\[\\]]";
    private static final Pattern TOKEN = Pattern.compile("\\G(?:(?:^|\\.)(" + NAME + "+)|\\[(\\*|\\d+)])");

    private static final Pattern INDEX = Pattern.compile("\\[\\d+]");

    /** In a field's own path, these stand for a dot and brackets that are part of a key, so that {@code *} spans them. */
    private static final String IN_KEY = "\uE000\uE001\uE002";

    private final String text;
    private final Pattern pattern;

    FieldPath(String text) {
        this.text = text;
        StringBuilder regex = new StringBuilder();
        int end = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); end = token.end()) {
            String name = token.group(1);
            if (name == null) {
                regex.append(either('['))
                        .append(token.group(2).equals("*") ? "\\d+" : token.group(2))
                        .append(either(']'));
            } else if (name.equals("**")) {
                regex.append("(?:[.\\[].*)?");
            } else {
                regex.append(either('.'))
                        .append(Arrays.stream(name.split("\\*", -1))
                                .map(Pattern::quote)
                                .collect(Collectors.joining(NAME + "*")));
            }
        }
        if (text.isBlank() || end < text.length() || text.startsWith(".")) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not a field path. Write it like id, Ack.id, fills[*].time or **.id");
        }
        pattern = Pattern.compile(regex.toString(), Pattern.DOTALL);
    }

    private static String either(char separator) {
        return "[\\" + separator + IN_KEY.charAt(".[]".indexOf(separator)) + "]";
    }

    /** The path of a field or key below {@code path}. */
    static String join(String path, String name) {
        return path + "." + translate(name, ".[]", IN_KEY);
    }

    /** A field's path as a user would write it. */
    static String shown(String path) {
        return translate(INDEX.matcher(path).replaceAll("[*]"), IN_KEY, ".[]");
    }

    private static String translate(String text, String from, String to) {
        return text.replace(from.charAt(0), to.charAt(0))
                .replace(from.charAt(1), to.charAt(1))
                .replace(from.charAt(2), to.charAt(2));
    }

    /** The last name counts most, because a path often lacks the way to its field. */
    Optional<String> nearest(Collection<String> paths) {
        if (paths.isEmpty()) {
            return Optional.empty();
        }
        Map<String, List<String>> byName = paths.stream()
                .sorted()
                .collect(Collectors.groupingBy(FieldPath::lastName, TreeMap::new, Collectors.toList()));
        return Optional.ofNullable(byName.get(Spelling.nearest(lastName(text), byName.keySet())))
                .map(alike -> Spelling.nearest(text, alike));
    }

    private static String lastName(String path) {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    /** {@code path} starts with a dot. The type's name counts only when spelled out, so {@code *.id} is not {@code id}. */
    boolean matches(String type, String path) {
        return pattern.matcher(path).matches()
                || (text.startsWith(type + ".")
                        && pattern.matcher("." + type + path).matches());
    }

    @Override
    public String toString() {
        return text;
    }
}
