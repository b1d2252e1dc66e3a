package org.wirebench.message.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.StoredPayload;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;

/** Messages of one kind or several, in order, on their way to a payload. */
final class Feed {
    private final Map<String, Shape.Struct> shapes = new LinkedHashMap<>();
    private final List<Map<String, String>> valueTypes = new ArrayList<>();
    private final List<Map<String, @Nullable Object>> enveloped = new ArrayList<>();

    /** {@code types} has the class at each path whose text stands for another type. */
    void add(String kind, Shape.Struct shape, Map<String, Class<?>> types, Map<String, @Nullable Object> message) {
        if (shapes.putIfAbsent(kind, shape) == null) {
            Map<String, String> names = new TreeMap<>();
            types.forEach((path, type) -> names.put(path, type.getName()));
            valueTypes.add(names);
        }
        enveloped.add(Collections.singletonMap(kind, message));
    }

    int size() {
        return enveloped.size();
    }

    /** One whose rows time generated classes. */
    Payload standIn(String id) {
        Subject.StandIn subject = new Subject.StandIn(valueTypes);
        UserPayload payload = payload(id, subject);
        return payload.mixed() || subject.isTyped()
                ? payload
                : new StoredPayload(id, payload.shape(), payload.messages());
    }

    UserPayload payload(String id, Subject subject) {
        UserPayload mix = new UserPayload(id, UserPayload.envelope(shapes), enveloped, true, subject);
        return shapes.size() > 1 ? mix : new UserPayload(id, mix.kinds().get(0), mix.messagesOf(0), false, subject);
    }
}
