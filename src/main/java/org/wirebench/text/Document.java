package org.wirebench.text;

/**
 * One Chronicle-style document: {@code --- !!data} or {@code --- !!meta-data}, and what follows.
 *
 * @param line where it starts in its file, from 1; 0 if it came from none
 */
public record Document(boolean metaData, Value body, int line) {
    public Document(boolean metaData, Value body) {
        this(metaData, body, 0);
    }
}
