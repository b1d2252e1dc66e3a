package org.wirebench.codec.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.binding.Target;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Support;
import org.wirebench.codec.glue.MixedCodec;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.MapKeys;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.MixedForm;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.Shape;
import org.wirebench.message.StoredPayload;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;

/** For a payload whose rows start and end at each codec's own message classes. */
record ShapeFitter(Payload payload) implements Fitter {
    @Override
    public List<Target> targets(CodecProvider provider) {
        List<Shape.Struct> kinds = payload instanceof UserPayload user ? user.kinds() : List.of(payload.shape());
        String schema = schemaFor(provider);
        return IntStream.range(0, kinds.size())
                .mapToObj(kind -> new Target(
                        payload.id(),
                        (schema == null ? "" : "own") + (kinds.size() == 1 ? "" : "k" + kind),
                        kinds.get(kind),
                        schema))
                .toList();
    }

    /** The user's own schema, if it is in this built-in codec's format. */
    @Nullable
    String schemaFor(CodecProvider provider) {
        return payload instanceof UserPayload user
                        && user.subject() instanceof Subject.Capture capture
                        && provider instanceof GeneratedProvider
                        && capture.codec().equals(provider.id())
                ? capture.schema()
                : null;
    }

    @Override
    public Fit<?> fit(CodecProvider provider, Compiled compiled) {
        BooleanSupplier keysRecur = () -> MapKeys.recur(payload.shape(), () -> payload.pool(Payloads.SEED));
        List<Support.Supported<Object>> kinds = targets(provider).stream()
                .map(target -> compiled.supportFor(provider, target, keysRecur))
                .toList();
        boolean ownSchema = schemaFor(provider) != null;
        Fit.Manner manner = ownSchema ? Fit.Manner.USERS_SCHEMA : Fit.Manner.AS_DESCRIBED;
        List<String> notes = new ArrayList<>(
                payload instanceof UserPayload || payload instanceof StoredPayload ? List.of(STAND_IN) : List.of());
        if (ownSchema) {
            notes.add("Its bytes follow your schema, and copying to and from the stand-in is timed.");
        }
        if (!(payload instanceof UserPayload mix && mix.mixed())) {
            return new Fit<>(
                    payload,
                    kinds.get(0),
                    new MessageMapper<>(payload.shape(), kinds.get(0).messageClass()),
                    manner,
                    notes);
        }
        List<Class<?>> classes =
                kinds.stream().<Class<?>>map(Support.Supported::messageClass).toList();
        if (Set.copyOf(classes).size() < classes.size()) {
            throw new UnsupportedShapeException("", "it has one message class for two kinds of the feed");
        } else if (!ownSchema) {
            notes.add(TAGGED);
        }
        return new Fit<>(payload, MixedCodec.of(classes, kinds, ownSchema), new MixedForm(mix, classes), manner, notes);
    }
}
