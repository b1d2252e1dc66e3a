package org.wirebench.codec.registry;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.wirebench.binding.Target;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Support;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Subject;
import org.wirebench.message.TreeForm;
import org.wirebench.message.UserPayload;

/** For a feed that no shape holds. Libraries that bind objects take it as maps and lists. */
record TreeFitter(UserPayload payload, Subject.Trees trees) implements Fitter {
    @Override
    public List<Target> targets(CodecProvider provider) {
        return List.of();
    }

    @Override
    public Fit<?> fit(CodecProvider provider, Compiled compiled) {
        Support support = provider.supportForObjects(new OfferedType(
                LinkedHashMap.class, false, List.of(byte[].class, ArrayList.class, LinkedHashMap.class), false, null));
        if (support == null) {
            throw new UnsupportedShapeException("", "its adapter needs one shape, and " + trees.conflict());
        }
        return new Fit<>(
                payload,
                Fitter.required(support),
                new TreeForm(),
                provider instanceof GeneratedProvider ? Fit.Manner.LIBRARYS_BINDING : Fit.Manner.AS_DESCRIBED,
                List.of("It times maps and lists as a stand-in, not a class of yours."));
    }
}
