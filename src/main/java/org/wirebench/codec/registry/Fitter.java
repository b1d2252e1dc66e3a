package org.wirebench.codec.registry;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.wirebench.binding.Target;
import org.wirebench.binding.TypedStandIns;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Support;
import org.wirebench.message.Payload;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;
import org.wirebench.message.objects.StaticMember;
import org.wirebench.message.objects.UserObjects;

/** Fits codecs to one payload. */
interface Fitter {
    String STAND_IN = "It times a generated stand-in with the same fields, not a class of yours.";
    String TAGGED = "One byte before each message gives its kind, and counts in its size.";

    /** What has to be generated and compiled first. */
    List<Target> targets(CodecProvider provider);

    /** Throws {@link UnsupportedShapeException} if the codec cannot carry the payload. */
    Fit<?> fit(CodecProvider provider, Compiled compiled);

    /** For objects, this runs the user's code when it is first asked about a codec. */
    static Fitter of(Payload payload, ClassLoader loader) {
        if (!(payload instanceof UserPayload user)) {
            return new ShapeFitter(payload);
        } else if (user.subject() instanceof Subject.Trees trees) {
            return new TreeFitter(user, trees);
        } else if (user.subject() instanceof Subject.Instances own) {
            String mapper = own.mapper();
            return new ObjectFitter(
                    () -> UserObjects.of(user, own, loader),
                    mapper == null ? null : StaticMember.find("--mapper", mapper, loader),
                    own.captured());
        }
        return user.subject() instanceof Subject.StandIn standIn && standIn.isTyped()
                ? new ObjectFitter(() -> UserObjects.ofGenerated(user, TypedStandIns.load(user, loader)), null, null)
                : new ShapeFitter(user);
    }

    /** Throws {@link UnsupportedShapeException} for the other answer. */
    @SuppressWarnings("unchecked") // Each codec is given only instances of its message class.
    static Support.Supported<Object> required(Support support) {
        if (support instanceof Support.Unsupported unsupported) {
            throw new UnsupportedShapeException("", unsupported.reason());
        }
        return (Support.Supported<Object>) support;
    }

    /** The classes that were generated. */
    interface Compiled {
        /** Throws {@link UnsupportedShapeException} if the provider cannot carry that shape. */
        Support.Supported<Object> supportFor(CodecProvider provider, Target target, BooleanSupplier keysRecur);
    }
}
