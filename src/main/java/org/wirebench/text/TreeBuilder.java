package org.wirebench.text;

/**
 * Takes the values that a {@link Composer} finds, in the order written. Each goes into the container that is open, and
 * an object gets its keys and values by turns. Lines count from 1. A {@code type} is the name in a tag such as
 * {@code !Order}, or empty.
 *
 * @param <N> what stands for a finished value
 */
public interface TreeBuilder<N> {
    /** A document's one value follows. */
    default void document(boolean metaData, int line) {}

    /** The spelling is as written, less quotes and escapes. That of bytes is Base64. */
    N scalar(Kind kind, String spelling, String type, int line);

    void open(Kind kind, String type, int line);

    N close();

    /** An earlier value of this document again. */
    void alias(N value, int line);
}
