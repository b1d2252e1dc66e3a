package org.wirebench.message.objects;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.MessageForm;
import org.wirebench.message.Shape;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;
import org.wirebench.message.type.ClassShape;
import org.wirebench.message.type.ClassShapes;
import org.wirebench.message.type.ObjectValues;
import org.wirebench.message.type.Subclasses;
import org.wirebench.protocol.value.JavaType;

/** The instances behind a payload, as one class loader has them. Each fork makes its own. */
public final class UserObjects implements MessageForm<Object> {
    private final UserPayload stored;
    private final Type messageType;
    private final List<JavaType> kinds;
    private final Subclasses subclasses;
    private final List<ClassShape> shapes = new ArrayList<>();
    private final IdentityHashMap<Map<String, @Nullable Object>, Object> instances = new IdentityHashMap<>();
    private final List<Map<String, @Nullable Object>> pool = new ArrayList<>();
    private final Set<Class<?>> classes = new TreeSet<>(Comparator.comparing(Class::getName));
    private @Nullable String whyNoShape;
    private boolean cyclic;

    /**
     * @param stored its values decide what is optional and which binary forms will do, so that every JVM finds one shape
     * @param given the instances, or null to build them from those values
     */
    UserObjects(
            UserPayload stored,
            Type messageType,
            List<Class<?>> kinds,
            List<Class<?>> seen,
            @Nullable List<Object> given) {
        this.stored = stored;
        this.messageType = messageType;
        JavaType declared = JavaType.ANY.resolve(messageType);
        this.kinds = kinds.stream()
                .map(kind -> kind == declared.raw() ? declared : JavaType.of(kind))
                .toList();
        subclasses = new Subclasses(seen);
        classes.addAll(seen);
        try {
            for (JavaType kind : this.kinds) {
                shapes.add(ClassShapes.fitting(kind, subclasses, stored.messagesOf(shapes.size())));
            }
        } catch (BadInputException e) {
            whyNoShape = String.valueOf(e.getMessage())
                    .replaceFirst("^cannot use ", "")
                    .replaceFirst("\\.( .*)?$", "");
            shapes.clear();
        }
        for (Object message :
                given == null ? stored.messages().stream().map(this::toMessage).toList() : given) {
            ObjectValues reader = new ObjectValues(subclasses);
            Map<String, @Nullable Object> values = read(reader, message);
            pool.add(values);
            instances.put(values, message);
            classes.addAll(reader.classes());
            cyclic |= reader.metCycle();
        }
    }

    /** Runs the user's code. */
    public static UserObjects of(UserPayload payload, Subject.Instances own, ClassLoader loader) {
        String method = own.method();
        ObjectSupply supply = method == null ? null : new ObjectSupply(method, loader);
        Class<?> root = UserClasses.find("--class", own.root(), loader);
        return new UserObjects(
                payload,
                supply != null && JavaType.ANY.resolve(supply.messageType()).raw() == root
                        ? supply.messageType()
                        : root,
                own.kinds().stream()
                        .<Class<?>>map(kind -> UserClasses.find("--class", kind, loader))
                        .toList(),
                UserClasses.present(own.classes(), loader),
                supply == null ? null : supply.instances());
    }

    /** Instances of generated classes, one for each kind. */
    public static UserObjects ofGenerated(UserPayload payload, List<Class<?>> kinds) {
        return new UserObjects(payload, payload.mixed() ? Object.class : kinds.get(0), kinds, List.of(), null);
    }

    /** With the values of these very instances. */
    public UserPayload payload() {
        return stored.with(pool);
    }

    /** What every message is declared as. */
    public Type messageType() {
        return messageType;
    }

    public List<Class<?>> kinds() {
        return kinds.stream().<Class<?>>map(JavaType::raw).toList();
    }

    /** One for each kind, or none if there is a {@link #whyNoShape}. */
    public List<ClassShape> shapes() {
        return shapes;
    }

    /** The class, the field and the cause. */
    public Optional<String> whyNoShape() {
        return Optional.ofNullable(whyNoShape);
    }

    /** Of everything that the messages hold, in the order of their names. */
    public List<Class<?>> classes() {
        return List.copyOf(classes);
    }

    /** Whether the text at this path of {@link #shape} stands for a time, a decimal or the like. */
    public boolean isConverted(String path) {
        return IntStream.range(0, shapes.size())
                .anyMatch(kind -> shapes.get(kind).textTypes().keySet().stream()
                        .anyMatch(inner -> path.equals(
                                stored.mixed()
                                        ? stored.shape().fields().get(kind).name() + "." + inner
                                        : inner)));
    }

    public boolean hasCycles() {
        return cyclic;
    }

    @Override
    public Shape.Struct shape() {
        return stored.shape();
    }

    @Override
    public Object toMessage(Map<String, @Nullable Object> values) {
        Object own = instances.get(values);
        if (own != null) {
            return own;
        } else if (shapes.isEmpty()) {
            throw new IllegalArgumentException(whyNoShape);
        }
        return shapes.get(stored.kindOf(values)).build(stored.body(values));
    }

    @Override
    public Map<String, @Nullable Object> toValues(Object message) {
        return read(new ObjectValues(subclasses), message);
    }

    /** {@code like} itself, where the class refuses made-up values. */
    @Override
    public Map<String, @Nullable Object> ordinary(Map<String, @Nullable Object> like) {
        int kind = stored.kindOf(like);
        try {
            return shapes.isEmpty()
                    ? like
                    : toValues(shapes.get(kind).build(shapes.get(kind).ordinary()));
        } catch (IllegalArgumentException refused) {
            return like;
        }
    }

    private Map<String, @Nullable Object> read(ObjectValues reader, Object message) {
        int kind = kinds().indexOf(ObjectValues.classOf(message));
        return kind < 0
                ? Collections.singletonMap(message.getClass().getName(), "none of the messages' classes")
                : stored.enveloped(kind, reader.of(kinds.get(kind), message));
    }
}
