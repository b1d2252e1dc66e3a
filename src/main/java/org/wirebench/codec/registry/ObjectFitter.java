package org.wirebench.codec.registry;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.binding.Target;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.codec.glue.GluedCodec;
import org.wirebench.codec.glue.MixedCodec;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Shape;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;
import org.wirebench.message.objects.StaticMember;
import org.wirebench.message.objects.UserObjects;
import org.wirebench.message.type.ClassShape;
import org.wirebench.message.type.Form;
import org.wirebench.protocol.value.JavaType;

/** For a payload whose rows start and end at the same instances. A library binds them itself, or they are copied for it. */
final class ObjectFitter implements Fitter {
    private final Supplier<UserObjects> source;
    private final @Nullable StaticMember mapper;
    private final @Nullable ShapeFitter captured;
    private @Nullable UserObjects objects;

    /** {@code captured} goes to the codec of its schema, in place of the objects. */
    ObjectFitter(Supplier<UserObjects> source, @Nullable StaticMember mapper, @Nullable UserPayload captured) {
        this.source = source;
        this.mapper = mapper;
        this.captured = captured == null ? null : new ShapeFitter(captured);
    }

    @Override
    public List<Target> targets(CodecProvider provider) {
        if (captured != null && captured.schemaFor(provider) != null) {
            return captured.targets(provider);
        }
        UserObjects all = objects();
        try {
            return bound(provider) == null
                    ? IntStream.range(0, all.shapes().size())
                            .mapToObj(kind -> target(provider, kind))
                            .toList()
                    : List.of();
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException | LinkageError ofThisRowAlone) {
            return List.of(); // It is thrown again when the row is fitted.
        }
    }

    @Override
    public Fit<?> fit(CodecProvider provider, Compiled compiled) {
        if (captured != null && captured.schemaFor(provider) != null) {
            return captured.fit(provider, compiled);
        }
        Fit<?> bound = bound(provider);
        if (bound != null) {
            return bound;
        } else if (objects().shapes().isEmpty()) {
            return withoutShape(provider);
        }
        List<Support.Supported<Object>> kinds = new ArrayList<>();
        boolean copied = false;
        for (ClassShape shape : objects().shapes()) {
            Support.Supported<Object> own = compiled.supportFor(provider, target(provider, kinds.size()), () -> false);
            // A user's provider may answer with the real class.
            if (own.messageClass().isAssignableFrom(root())) {
                return fit(List.of(own), false, Fit.Manner.AS_DESCRIBED, "It takes your objects as they are.");
            }
            boolean real = own.messageClass() == shape.message().type();
            kinds.add(real ? own : GluedCodec.of(shape.message(), formOf(provider), own));
            copied |= !real;
        }
        return fit(
                kinds,
                objects().payload().mixed(),
                Fit.Manner.AS_DESCRIBED,
                copied
                        ? "Copying your objects to and from its own classes is timed."
                        : "It takes your objects as they are.");
    }

    /** Null unless the library binds the objects itself. */
    private @Nullable Fit<?> bound(CodecProvider provider) {
        boolean mixed = objects().payload().mixed();
        OfferedType whole = offer(objects().messageType(), mixed);
        Support support = provider.supportForObjects(whole);
        if (support != null) {
            return bound(provider, List.of(Fitter.required(support)), false, whole);
        }
        List<Support.Supported<Object>> kinds = new ArrayList<>();
        for (Class<?> kind : mixed ? objects().kinds() : List.<Class<?>>of()) {
            Support one = provider.supportForObjects(offer(kind, false));
            if (one == null) {
                return null;
            }
            kinds.add(Fitter.required(one));
        }
        return mixed ? bound(provider, kinds, true, whole) : null;
    }

    private Fit<?> bound(
            CodecProvider provider, List<Support.Supported<Object>> kinds, boolean tagged, OfferedType offered) {
        return fit(
                kinds,
                tagged,
                provider instanceof GeneratedProvider ? Fit.Manner.LIBRARYS_BINDING : Fit.Manner.AS_DESCRIBED,
                "It takes your objects as they are" + (offered.isMapperTaken() ? ", through your --mapper." : "."));
    }

    private Fit<?> withoutShape(CodecProvider provider) {
        if (!(provider instanceof GeneratedProvider)
                && provider.supportFor(new MessageType(objects().payload().id(), UserPayload.NO_SHAPE, root()))
                        instanceof Support.Supported<?> own
                && own.messageClass().isAssignableFrom(root())) {
            return fit(
                    List.of(Fitter.required(own)),
                    false,
                    Fit.Manner.AS_DESCRIBED,
                    "It takes your objects as they are.");
        }
        throw new UnsupportedShapeException(
                "", "its adapter needs a fixed shape. " + objects().whyNoShape().orElseThrow());
    }

    private Fit<?> fit(List<Support.Supported<Object>> kinds, boolean tagged, Fit.Manner manner, String note) {
        UserPayload payload = objects().payload();
        List<String> notes = new ArrayList<>(
                payload.subject() instanceof Subject.StandIn
                        ? List.of(STAND_IN, note.replace("your objects", "the stand-ins"))
                        : List.of(note));
        if (tagged) {
            notes.add(TAGGED);
        }
        return new Fit<>(
                payload,
                tagged ? MixedCodec.of(objects().kinds(), kinds, false) : kinds.get(0),
                objects(),
                manner,
                notes);
    }

    private Target target(CodecProvider provider, int kind) {
        ClassShape shape = objects().shapes().get(kind);
        Shape.Struct carried = shape.message().shape(formOf(provider));
        return new Target(
                objects().payload().id(),
                (objects().payload().mixed() ? "k" + kind : "") + (carried.equals(shape.shape()) ? "" : "b"),
                carried,
                null);
    }

    private OfferedType offer(Type type, boolean mix) {
        return new OfferedType(type, mix, objects().classes(), objects().hasCycles(), mapper);
    }

    private Class<?> root() {
        return JavaType.ANY.resolve(objects().messageType()).raw();
    }

    private UserObjects objects() {
        if (objects == null) {
            objects = source.get();
        }
        return objects;
    }

    private static Form formOf(CodecProvider provider) {
        return provider instanceof GeneratedProvider generated ? generated.form() : Form.TEXT;
    }
}
