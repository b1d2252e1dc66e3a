package org.wirebench.codec.support;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * A library's thread-safe object, such as a mapper, that is made on first use and serves all of a row's codecs. Sixteen
 * codecs take turns in a decode, and one each would fill the caches, or have the library generate its code sixteen times.
 */
public final class Shared<T> {
    private final Callable<T> factory;
    private @Nullable T made;

    public Shared(Callable<T> factory) {
        this.factory = factory;
    }

    public synchronized T get() throws Exception {
        if (made == null) {
            made = factory.call();
        }
        return made;
    }
}
