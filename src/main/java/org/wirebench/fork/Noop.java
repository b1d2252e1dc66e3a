package org.wirebench.fork;

import java.util.List;

/** The control: it takes the next message and does nothing with it. */
final class Noop extends PoolWalk<Object> {
    Noop(List<?> messages) {
        walk(messages);
    }

    @Override
    public Object run() {
        return next();
    }
}
