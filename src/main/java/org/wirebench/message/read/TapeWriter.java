package org.wirebench.message.read;

import java.util.Arrays;
import java.util.BitSet;
import org.wirebench.message.Values;
import org.wirebench.text.Kind;
import org.wirebench.text.TreeBuilder;

/** Puts what is read on a tape, and refuses a key that no field can have: a repeated one, or one that is not text. */
final class TapeWriter implements TreeBuilder<Integer> {
    static final int MOST_LEVELS = 64;

    private static final int INDEX_BITS = 24;
    private static final long INDEX_MASK = (1L << INDEX_BITS) - 1;
    private static final long MIX = 0x9E3779B97F4A7C15L;

    private final Tape tape = new Tape();
    private final int[] open = new int[MOST_LEVELS + 1];
    private final int[] children = new int[MOST_LEVELS + 1];
    private final BitSet metaData;
    private final Notes notes;
    private int level;

    /** Marks in {@code metaData} the documents that have Chronicle's {@code !!meta-data} header. */
    TapeWriter(BitSet metaData, Notes notes) {
        this.metaData = metaData;
        this.notes = notes;
        tape.add(Kind.LIST, 1, 0, 0);
    }

    @Override
    public void document(boolean isMetaData, int line) {
        metaData.set(tape.size(), isMetaData);
    }

    @Override
    public Integer scalar(Kind kind, String spelling, String type, int line) {
        leaveOut(type);
        children[level]++;
        return tape.addScalar(kind, line, spelling);
    }

    @Override
    public void alias(Integer target, int line) {
        children[level]++;
        tape.add(Kind.ALIAS, line, target, 0);
    }

    @Override
    public void open(Kind kind, String type, int line) {
        leaveOut(type);
        children[level++]++;
        children[level] = 0;
        open[level] = tape.add(kind, line, 0, 0);
    }

    @Override
    public Integer close() {
        int container = open[level];
        tape.close(container, children[level--]);
        if (tape.kind(container) == Kind.OBJECT) {
            int[] entries = tape.children(container);
            for (int i = 0; i < entries.length; i += 2) {
                requireField(entries[i], entries[i + 1]);
            }
            if (entries.length > 2) {
                requireDistinctKeys(entries);
            }
        }
        return container;
    }

    Tape finish() {
        tape.close(Tape.FILE, children[0]);
        return tape;
    }

    private void leaveOut(String type) {
        if (!type.isEmpty()) {
            notes.add(
                    "Tags such as " + Values.show("!" + type) + " are left out; the values under them are kept.",
                    "tags");
        }
    }

    private void requireField(int key, int value) {
        if (tape.kind(key).isContainer()) {
            throw new SampleException(
                    tape.line(key), "a key is " + tape.show(key) + ". Keys must be text; put it in quotes");
        } else if (tape.kind(key) == Kind.MERGE) {
            int[] sources = tape.kind(value) == Kind.LIST ? tape.children(value) : new int[] {value};
            if (Arrays.stream(sources).anyMatch(source -> tape.kind(source) != Kind.OBJECT)) {
                throw new SampleException(
                        tape.line(key), "<< can only merge mappings. Put it in quotes if it is a name");
            }
        }
    }

    // Sorted hashes take a tenth of the room of a set, and an object can have two million keys.
    private void requireDistinctKeys(int[] entries) {
        long[] keys = new long[entries.length / 2];
        Arrays.setAll(keys, i -> (hash(tape.text(entries[2 * i])) & ~INDEX_MASK) | i);
        Arrays.sort(keys);
        for (int i = 1; i < keys.length; i++) {
            int again = entries[2 * (int) (keys[i] & INDEX_MASK)];
            for (int j = i - 1; j >= 0 && (keys[i] ^ keys[j]) <= INDEX_MASK && (keys[i] ^ keys[j]) >= 0; j--) {
                int first = entries[2 * (int) (keys[j] & INDEX_MASK)];
                if (tape.kind(first) != Kind.MERGE
                        && tape.kind(again) != Kind.MERGE
                        && tape.text(first).equals(tape.text(again))) {
                    throw new SampleException(
                            tape.line(again),
                            "duplicate key " + Values.show(tape.text(again)) + ", first on line " + tape.line(first)
                                    + ". Remove or rename one");
                }
            }
        }
    }

    private static long hash(String key) {
        long hash = key.length();
        for (int i = 0; i < key.length(); i++) {
            hash = (Long.rotateLeft(hash, 23) + key.charAt(i)) * MIX;
        }
        return hash;
    }
}
