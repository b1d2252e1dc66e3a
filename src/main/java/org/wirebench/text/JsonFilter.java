package org.wirebench.text;

import java.util.HexFormat;

/**
 * JSON is YAML, but for its comments and some characters that its strings may hold. This takes out the first and escapes
 * the second, and keeps every line where it was. At the first sign that a text is not JSON it lets the rest pass as YAML,
 * unless the text cannot be that.
 */
final class JsonFilter {
    private enum State {
        BETWEEN,
        WORD,
        STRING,
        ESCAPE,
        SLASH,
        LINE_COMMENT,
        BLOCK_COMMENT,
        STAR,
        YAML
    }

    private final StringBuilder word = new StringBuilder();
    private State state = State.BETWEEN;
    private boolean certain;
    private boolean anyValue;
    private boolean slashComment;
    private boolean afterWord;
    private int depth;
    private int line;

    JsonFilter(boolean certain) {
        this.certain = certain;
    }

    /** Whether all so far could be JSON. */
    boolean isPossible() {
        return state != State.YAML;
    }

    /** Whether it must be JSON: the file's name says so, or it has had a comment or a second value that YAML forbids. */
    boolean isCertain() {
        return certain;
    }

    void copy(char c, int line, StringBuilder out) {
        this.line = line;
        switch (state) {
            case YAML -> out.append(c);
            case BETWEEN -> between(c, out);
            case WORD -> word(c, out);
            case STRING -> string(c, out);
            case ESCAPE -> {
                state = State.STRING;
                if ("\"\\/bfnrtu".indexOf(c) < 0) {
                    notJson("a string has the unknown escape \\" + c);
                }
                out.append(c);
            }
            case SLASH -> slash(c, out);
            case LINE_COMMENT, BLOCK_COMMENT, STAR -> comment(c, out);
        }
    }

    void end() {
        if (state == State.BLOCK_COMMENT || state == State.STAR || state == State.SLASH) {
            throw new YamlException(line, "not JSON: the text ends in the middle of a comment");
        } else if (slashComment && !anyValue) {
            notJson("there are only comments");
        }
    }

    private void between(char c, StringBuilder out) {
        switch (c) {
            case ' ', '\n', '\r' -> out.append(c);
            case '\t' -> out.append(depth == 0 ? ' ' : c);
            case '/' -> state = State.SLASH;
            case '#' -> state = State.LINE_COMMENT;
            case '{', '[' -> {
                certain |= depth++ == 0 && anyValue;
                anyValue = true;
                afterWord = false;
                out.append(c);
            }
            default -> inside(c, out);
        }
    }

    private void inside(char c, StringBuilder out) {
        boolean punctuation = c == ',' || c == ':' || c == '}' || c == ']';
        if (depth == 0) {
            notJson("expected an object or an array, but found " + Scalars.excerpt(String.valueOf(c)));
        } else if (punctuation) {
            depth -= c == '}' || c == ']' ? 1 : 0;
            if (c == ':' && afterWord) {
                notJson("a key needs double quotes");
            }
        } else if (afterWord) {
            notJson("a comma is missing after " + Scalars.excerpt(word.toString()));
        } else if (c == '"') {
            state = State.STRING;
        } else {
            state = State.WORD;
            word.setLength(0);
            word.append(c);
        }
        afterWord = false;
        out.append(c);
    }

    private void word(char c, StringBuilder out) {
        if (" \t\r\n,:[]{}\"/".indexOf(c) < 0) {
            word.append(c);
            out.append(c);
            return;
        }
        state = State.BETWEEN;
        afterWord = true;
        if (Scalars.kind(word.toString()) == Kind.TEXT) {
            notJson(Scalars.excerpt(word.toString()) + " is no number, true, false or null. Text needs double quotes");
        }
        copy(c, line, out);
    }

    private void string(char c, StringBuilder out) {
        if (c == '"') {
            state = State.BETWEEN;
        } else if (c == '\\') {
            state = State.ESCAPE;
        } else if (c == '\n' || c == '\r') {
            notJson("a string is not closed on its line");
        }
        if ((c >= 0x7F && c <= 0x9F) || Character.isSurrogate(c) || c >= 0xFFFE) {
            out.append("\\u").append(HexFormat.of().toHexDigits(c));
        } else {
            out.append(c);
        }
    }

    private void slash(char c, StringBuilder out) {
        if (c == '/' || c == '*') {
            state = c == '/' ? State.LINE_COMMENT : State.BLOCK_COMMENT;
            certain = true;
            slashComment = true;
            out.append(' ');
        } else {
            notJson("a comment starts with // or /*");
            out.append('/').append(c);
        }
    }

    private void comment(char c, StringBuilder out) {
        boolean lineEnd = c == '\n' || c == '\r';
        if (state == State.LINE_COMMENT) {
            state = lineEnd ? State.BETWEEN : state;
        } else if (state == State.STAR && c == '/') {
            state = State.BETWEEN;
        } else {
            state = c == '*' ? State.STAR : State.BLOCK_COMMENT;
        }
        if (lineEnd) {
            out.append(c);
        }
    }

    private void notJson(String cause) {
        if (certain) {
            throw new YamlException(line, "not JSON: " + cause);
        }
        state = State.YAML;
    }
}
