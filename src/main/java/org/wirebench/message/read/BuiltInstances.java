package org.wirebench.message.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Payload;
import org.wirebench.message.objects.ObjectPayloads;
import org.wirebench.message.objects.UserObjects;
import org.wirebench.message.type.ClassShape;

/** Builds instances of a user's class from values, and falls back on a stand-in if the class will not have them. */
final class BuiltInstances {
    private final Class<?> type;
    private final @Nullable String mapper;
    private final List<Object> instances = new ArrayList<>();
    private final Feed values = new Feed();
    private final Set<ClassShape> shapes = new LinkedHashSet<>();
    private final Set<ClassShape> built = new HashSet<>();
    private @Nullable String refusal;
    private boolean refusedUsers;

    BuiltInstances(Class<?> type, @Nullable String mapper) {
        this.type = type;
        this.mapper = mapper;
    }

    /** A made-up message that the class refuses is left out. One of the user's never is. */
    void add(ClassShape shape, Map<String, @Nullable Object> message, boolean users) {
        shapes.add(shape);
        values.add(shape.message().type().getName(), shape.shape(), shape.textTypes(), message);
        try {
            instances.add(shape.build(message));
            built.add(shape);
        } catch (IllegalArgumentException e) {
            refusal = refusal == null ? ShapeText.printable(String.valueOf(e.getMessage())) : refusal;
            refusedUsers |= users;
        }
    }

    UserMessage message(Function<Payload, String> source, List<String> fileNotes, int leftOut) {
        String id = UserMessage.id(type.getSimpleName());
        List<String> notes = new ArrayList<>(fileNotes);
        if (!refusedUsers && built.equals(shapes)) {
            if (refusal != null) {
                notes.add((values.size() - instances.size()) + " made-up messages are left out: " + refusal + ".");
            }
            UserObjects objects = ObjectPayloads.of(id, type, instances, null, mapper);
            return ObjectSamples.message(objects, source.apply(objects.payload()), notes, leftOut);
        } else if (mapper != null) {
            throw new BadInputException(
                    "--mapper needs real instances, and Wirebench " + refusal + ". Give some with --objects.");
        }
        Payload standIn = values.standIn(id);
        return new UserMessage(
                standIn,
                "Every row times a generated stand-in for " + type.getName() + ", because Wirebench " + refusal
                        + ". --objects gives real ones. " + source.apply(standIn),
                notes,
                leftOut);
    }
}
