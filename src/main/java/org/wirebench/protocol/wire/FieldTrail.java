package org.wirebench.protocol.wire;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.wirebench.text.Value;

/** The path to the field in hand. A failure leaves it in place, so that the error can name the field. */
final class FieldTrail {
    private static final int BRIEF = 200;

    private final Deque<String> steps = new ArrayDeque<>();

    private final List<Met> marshallables = new ArrayList<>();

    FieldTrail(String root) {
        steps.add(root);
    }

    void enter(String step) {
        if (steps.size() > Value.MAX_DEPTH) {
            throw new IllegalArgumentException("it nests more than " + Value.MAX_DEPTH + " levels deep");
        }
        steps.addLast(step);
    }

    void leave() {
        steps.removeLast();
    }

    /** Notes a Marshallable, inside which the path cannot be followed. */
    void meet(Object marshallable) {
        marshallables.add(new Met(toString(), marshallable));
    }

    List<Met> marshallables() {
        return marshallables;
    }

    record Met(String path, Object marshallable) {}

    /** Text from a peer may be megabytes long. */
    static String brief(String text) {
        return text.length() > BRIEF ? text.substring(0, BRIEF) + "..." : text;
    }

    @Override
    public String toString() {
        return brief(String.join("", steps));
    }
}
