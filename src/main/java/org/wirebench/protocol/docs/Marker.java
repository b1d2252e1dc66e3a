package org.wirebench.protocol.docs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pair of marker lines, counted from 0, and what the first one asks for. */
record Marker(int open, int close, String key, boolean fields, boolean diagram) {
    private static final String FIELDS = "+fields";
    private static final String DIAGRAM = "+diagram";
    private static final Pattern WORDS = Pattern.compile("(?is)snippet\\h*:(?<request>.*)|end[- ]?snippet");

    /** Whether a comment's text opens or closes a snippet. */
    static boolean isMarker(String comment) {
        return WORDS.matcher(trim(comment)).matches();
    }

    /** {@code notes} is told of each marker that an indent, which may be a slip, makes an example. */
    static List<Marker> in(Page page, Markup markup, Consumer<String> notes) {
        List<String> lines = page.lines();
        List<Marker> markers = new ArrayList<>();
        int open = -1;
        String request = "";
        BitSet live = markup.liveLines(page, i -> {
            if (markup.comment(lines.get(i).strip()).filter(Marker::isMarker).isPresent()) {
                notes.accept(page.path() + ":" + (i + 1) + ": this marker is indented as code, so it is skipped."
                        + " Indent it less, or fence it if it is an example.");
            }
        });
        for (int i = 0; i < lines.size(); i++) {
            Matcher words = WORDS.matcher(trim(markup.comment(lines.get(i)).orElse("")));
            if (!words.matches() || (open < 0 && !live.get(i))) {
                continue;
            }
            boolean opens = words.group("request") != null;
            // An example inside a snippet means an unclosed code block. To pair with a later end would erase prose.
            if (open >= 0 && (opens || !live.get(i))) {
                throw unclosed(page, open, markup, " before line " + (i + 1) + ", outside any code block");
            } else if (opens) {
                open = i;
                request = words.group("request");
            } else if (open < 0) {
                throw new SnippetException(
                        page.path(), i, "no snippet is open here. Remove this line, or add 'snippet: KEY' above it.");
            } else {
                markers.add(parse(page, open, i, request));
                open = -1;
            }
        }
        if (open >= 0) {
            throw unclosed(page, open, markup, " after it");
        }
        return markers;
    }

    private static Marker parse(Page page, int open, int close, String request) {
        List<String> words = List.of(trim(request).split("\\h+(?=\\+)", -1));
        if (words.get(0).isEmpty()) {
            throw new SnippetException(page.path(), open, "the marker has no key. Write 'snippet: TestClass/method'.");
        }
        List<String> options = words.subList(1, words.size());
        for (String option : options) {
            if (!option.equals(FIELDS) && !option.equals(DIAGRAM)) {
                throw new SnippetException(
                        page.path(), open, "unknown option '" + option + "'. Use " + FIELDS + " or " + DIAGRAM + ".");
            }
        }
        return new Marker(open, close, words.get(0), options.contains(FIELDS), options.contains(DIAGRAM));
    }

    private static SnippetException unclosed(Page page, int open, Markup markup, String where) {
        return new SnippetException(
                page.path(), open, "this snippet is not closed. Put '" + markup.endMarker() + "'" + where + ".");
    }

    // Pasted text brings no-break spaces, which strip() keeps.
    private static String trim(String text) {
        return text.replace('\u00A0', ' ').strip();
    }
}
