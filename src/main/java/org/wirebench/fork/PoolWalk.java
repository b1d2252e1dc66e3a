package org.wirebench.fork;

import java.util.List;

/**
 * An operation that walks a pool of items, round and round. It holds them itself, because each reference that the loop
 * follows adds to every sample.
 */
abstract class PoolWalk<T> implements Operation {
    private Object[] items = {};
    private int next;

    /** A subclass's constructor calls this. */
    final void walk(List<? extends T> pool) {
        items = pool.toArray();
    }

    final int position() {
        return next;
    }

    @SuppressWarnings("unchecked") // Filled from a list of T.
    final T next() {
        int index = next;
        next = index + 1 == items.length ? 0 : index + 1;
        return (T) items[index];
    }

    @Override
    public final int poolSize() {
        return items.length;
    }
}
