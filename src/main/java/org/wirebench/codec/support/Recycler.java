package org.wirebench.codec.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** The parts of a reused target that come and go, such as a list's elements. They are made once and lent again. */
public final class Recycler<T> {
    private final Supplier<T> factory;
    private final List<T> made = new ArrayList<>();
    private int lent;

    public Recycler(Supplier<T> factory) {
        this.factory = factory;
    }

    public static <E> List<E> emptied(List<E> list) {
        list.clear();
        return list;
    }

    public static <V> Map<String, V> emptied(Map<String, V> map) {
        map.clear();
        return map;
    }

    /** One that is not in use. It still holds what an earlier message put there. */
    public T next() {
        if (lent == made.size()) {
            made.add(factory.get());
        }
        return made.get(lent++);
    }

    /** Takes back all that were lent. */
    public void reclaim() {
        lent = 0;
    }

    /** Whether decoding into a reused target makes no {@code String}: all text is in required fields, and no map has keys. */
    public static boolean reusesText(Shape.Struct message) {
        List<Shape> parts = new ArrayList<>();
        Shapes.visit(message, (path, shape) -> parts.add(shape));
        return parts.stream()
                .noneMatch(part -> part instanceof Shape.MapOf
                        || part.equals(new Shape.OptionalOf(Shape.Scalar.TEXT))
                        || part.equals(new Shape.ListOf(Shape.Scalar.TEXT)));
    }
}
