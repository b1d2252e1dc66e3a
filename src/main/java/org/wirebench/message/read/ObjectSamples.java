package org.wirebench.message.read;

import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.objects.ObjectPayloads;
import org.wirebench.message.objects.ObjectSupply;
import org.wirebench.message.objects.UserObjects;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;

/** Makes a payload of what a user's method gives. */
public final class ObjectSamples {
    private ObjectSamples() {}

    /** Runs the user's code. {@code declared} is what to read each message as, if not what the method declares. */
    public static UserMessage read(
            String method, @Nullable Class<?> declared, @Nullable String mapper, ClassLoader loader) {
        ObjectSupply supply = new ObjectSupply(method, loader);
        List<Object> instances = supply.instances();
        Type type = declared == null ? supply.messageType() : declared;
        Class<?> root = JavaType.ANY.resolve(type).raw();
        instances.stream()
                .filter(message -> !root.isInstance(message))
                .findFirst()
                .ifPresent(message -> {
                    throw new BadInputException("--objects " + method + " gave a "
                            + message.getClass().getName() + ", which is no " + root.getName()
                            + ". Leave out --class.");
                });
        String name = (Members.isJdk(root) ? instances.get(0).getClass() : root).getSimpleName();
        UserObjects objects =
                ObjectPayloads.of(UserMessage.id(name), root == Object.class ? root : type, instances, method, mapper);
        String count = instances.size() + (instances.size() == 1 ? " message" : " messages");
        List<String> notes = instances.size() == 1
                ? List.of("With one message, the JIT and the CPU can learn its values. Give more.")
                : List.of();
        return message(
                objects,
                method + " gave "
                        + (supply.leftOut() > 0 ? "more than the pool holds, which is its first " + count : count) + "."
                        + objects.payload().shares(),
                notes,
                supply.leftOut());
    }

    static UserMessage message(UserObjects objects, String source, List<String> given, int leftOut) {
        List<String> notes = Stream.of(
                        objects.shapes().stream().flatMap(shape -> shape.notes().stream()),
                        objects
                                .whyNoShape()
                                .map(why -> "Only codecs that bind objects can take these. " + why + ".")
                                .stream(),
                        given.stream())
                .flatMap(sentences -> sentences)
                .distinct()
                .toList();
        return new UserMessage(
                objects.payload(),
                ShapeText.printable(source + " Rows start and end at real instances of "
                        + objects.messageType().getTypeName() + "."),
                notes,
                leftOut);
    }
}
