package org.wirebench.message;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A shape and its values.
 *
 * <p>Values belong to no library. A struct or tuple is a {@code Map} with an entry for every field's name, a map is a
 * {@code Map}, a list is a {@code List}, an enum is its constant's name, bytes are a {@code byte[]}, another scalar is
 * the box of exactly its width, and an absent optional is null. {@link MessageMapper} moves them in and out of a codec's
 * message class.
 */
public interface Payload {
    /** Beyond this size, one operation on a message takes a noticeable time and the default heap will not do. */
    long LARGE_BYTES = 8_000_000;

    /** A user's messages fill the pool until it has this many values, because it stays on the heap that is measured. */
    int MOST_POOLED_VALUES = 500_000;

    /** Lower-case letters, digits and hyphens. It names rows and their files. */
    String id();

    Shape.Struct shape();

    /** The message that sizes and dumps use. */
    Map<String, @Nullable Object> sample();

    /** Messages like the sample, the same for the same seed. A pool of one is the sample. */
    List<Map<String, @Nullable Object>> pool(long seed);

    /** Which of a mix's kinds a message is, counted from 0. */
    default int kindOf(Map<String, @Nullable Object> message) {
        return 0;
    }

    /** What it holds, in a line. */
    default String summary() {
        return shape().fields().stream().map(Shape.Field::name).collect(Collectors.joining(", "));
    }

    /** Roughly what the sample's values take, in no format. */
    default long approximateBytes() {
        return Values.weight(shape(), sample());
    }

    default boolean isLarge() {
        return approximateBytes() > LARGE_BYTES;
    }
}
