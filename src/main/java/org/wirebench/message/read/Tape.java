package org.wirebench.message.read;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.wirebench.message.Values;
import org.wirebench.text.Kind;

/**
 * A file's values in the order written, each with its line and its exact spelling. A value is an index into it, and
 * takes twelve bytes: a tree of objects for a full-sized file would not fit in a small heap.
 */
final class Tape {
    /** The list of the file's documents. */
    static final int FILE = 0;

    private static final Kind[] KINDS = Kind.values();
    private static final int LINE_BITS = 26;
    private static final int CHUNK_BITS = 12;
    private static final int CHUNK = 1 << CHUNK_BITS;
    // After the kind and line: a scalar's offset and length, a container's end and count, or an alias's target.
    private static final int CELLS = 3;

    private final List<int[]> chunks = new ArrayList<>();
    private final StringBuilder spellings = new StringBuilder();
    private int size;

    @SuppressWarnings("EnumOrdinal") // It never leaves this object.
    int add(Kind kind, int line, int first, int second) {
        if (size % CHUNK == 0) {
            chunks.add(new int[CHUNK * CELLS]);
        }
        set(size, 0, kind.ordinal() << LINE_BITS | line);
        set(size, 1, first);
        set(size, 2, second);
        return size++;
    }

    int addScalar(Kind kind, int line, String spelling) {
        int node = add(kind, line, spellings.length(), spelling.length());
        spellings.append(spelling);
        return node;
    }

    void close(int container, int children) {
        set(container, 1, size);
        set(container, 2, children);
    }

    int size() {
        return size;
    }

    Kind kind(int node) {
        return KINDS[get(node, 0) >>> LINE_BITS];
    }

    int line(int node) {
        return get(node, 0) & ((1 << LINE_BITS) - 1);
    }

    String text(int scalar) {
        return spellings.substring(get(scalar, 1), get(scalar, 1) + get(scalar, 2));
    }

    /** How many items a list has. */
    int count(int list) {
        return get(list, 2);
    }

    /** A list's items, or an object's keys and values by turns, with merges still as written. */
    int[] children(int container) {
        int[] children = new int[count(container)];
        int node = container + 1;
        for (int i = 0; i < children.length; i++) {
            children[i] = kind(node) == Kind.ALIAS ? get(node, 1) : node;
            node = kind(node).isContainer() ? get(node, 1) : node + 1;
        }
        return children;
    }

    /** Visits each key and value. An object's own key wins over a merged one, and an earlier merge over a later. */
    void forEachEntry(int object, EntryVisitor visitor) {
        int[] children = children(object);
        Set<String> taken = null;
        for (int i = 0; i < children.length; i += 2) {
            int value = children[i + 1];
            if (kind(children[i]) != Kind.MERGE) {
                visitor.visit(text(children[i]), value);
                continue;
            }
            if (taken == null) {
                taken = ownKeys(children);
            }
            Set<String> keys = taken;
            for (int source : kind(value) == Kind.LIST ? children(value) : new int[] {value}) {
                forEachEntry(source, (key, merged) -> {
                    if (keys.add(key)) {
                        visitor.visit(key, merged);
                    }
                });
            }
        }
    }

    /** The items of all these lists, or the values of all these objects. */
    int[] contents(int[] containers) {
        if (containers.length == 1 && kind(containers[0]) == Kind.LIST) {
            return children(containers[0]);
        }
        IntStream.Builder contents = IntStream.builder();
        for (int container : containers) {
            forEachValue(container, contents);
        }
        return contents.build().toArray();
    }

    /** A value in a few words. */
    String show(int node) {
        Kind kind = kind(node);
        if (kind.isContainer() || kind == Kind.BINARY || kind == Kind.NULL) {
            return kind.noun();
        }
        return Values.show(kind == Kind.TEXT ? text(node) : CharBuffer.wrap(text(node)));
    }

    private void forEachValue(int container, IntConsumer action) {
        if (kind(container) == Kind.OBJECT) {
            forEachEntry(container, (key, value) -> action.accept(value));
        } else {
            for (int item : children(container)) {
                action.accept(item);
            }
        }
    }

    private Set<String> ownKeys(int[] children) {
        Set<String> keys = new HashSet<>();
        for (int i = 0; i < children.length; i += 2) {
            if (kind(children[i]) != Kind.MERGE) {
                keys.add(text(children[i]));
            }
        }
        return keys;
    }

    private int get(int node, int cell) {
        return chunks.get(node >>> CHUNK_BITS)[(node % CHUNK) * CELLS + cell];
    }

    private void set(int node, int cell, int value) {
        chunks.get(node >>> CHUNK_BITS)[(node % CHUNK) * CELLS + cell] = value;
    }

    interface EntryVisitor {
        void visit(String key, int value);
    }
}
