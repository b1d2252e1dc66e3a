package org.wirebench.message;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The way between a payload's values and the objects that a codec takes. It is never timed.
 *
 * @param <M> the codec's message class
 */
public interface MessageForm<M> {
    Shape.Struct shape();

    /** Throws {@link IllegalArgumentException} for values that the class cannot hold. */
    M toMessage(Map<String, @Nullable Object> values);

    /** A copy that stays as it is when the codec reuses {@code message}. What has the wrong type is kept, to be seen. */
    Map<String, @Nullable Object> toValues(M message);

    /** A message of the same kind as {@code like}, with unremarkable values and, as far as can be, no null. */
    Map<String, @Nullable Object> ordinary(Map<String, @Nullable Object> like);
}
