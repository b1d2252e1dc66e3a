package org.wirebench.message;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A payload whose messages are all there already, such as a user's. It reaches the forks as a file.
 *
 * @param messages the pool, whatever the seed; the first is the sample
 */
public record StoredPayload(String id, Shape.Struct shape, List<Map<String, @Nullable Object>> messages)
        implements Payload {
    @Override
    public Map<String, @Nullable Object> sample() {
        return messages.get(0);
    }

    @Override
    public List<Map<String, @Nullable Object>> pool(long seed) {
        return messages;
    }
}
