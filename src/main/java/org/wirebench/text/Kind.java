package org.wirebench.text;

/** What a file says that a value is. */
public enum Kind {
    NULL("null"),
    BOOL("a boolean"),
    WHOLE("a number"),
    REAL("a number"),
    TEXT("text"),
    BINARY("bytes"),
    LIST("a list"),
    OBJECT("an object"),
    /** YAML's {@code <<} key. */
    MERGE("a merge"),
    ALIAS("an alias");

    private final String noun;

    Kind(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }

    public boolean isLike(Kind other) {
        return this == other || (isNumber() && other.isNumber());
    }

    public boolean isNumber() {
        return this == WHOLE || this == REAL;
    }

    public boolean isContainer() {
        return this == LIST || this == OBJECT;
    }
}
