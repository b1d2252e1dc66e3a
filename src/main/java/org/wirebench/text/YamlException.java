package org.wirebench.text;

/** YAML that is malformed or past a limit. The message is the cause alone; callers add the file. */
public final class YamlException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;

    public YamlException(int line, String cause) {
        super(cause);
        this.line = line;
    }

    /** From 1. */
    public int line() {
        return line;
    }

    /** As compilers write it: {@code file:line: cause}. */
    public String in(Object file) {
        return file + ":" + line + ": " + getMessage();
    }
}
