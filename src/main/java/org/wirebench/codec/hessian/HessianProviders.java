package org.wirebench.codec.hessian;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.ObjectTypes;

/** The contender from Hessian. */
public final class HessianProviders {
    private HessianProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "hessian",
                        new Library("Hessian", Build.versionOf("hessian")),
                        List.of(
                                "Each message is a Hessian 2 stream of its own, which names its classes and their Java fields. The reader and writer are reused.",
                                "References are tracked, which is its default.",
                                "-0.0 comes back as 0.0."),
                        null,
                        classes -> HessianCodecs.support(
                                classes.plainClass(), classes.plainClass().getClassLoader()))
                .bindingObjects(type -> ObjectTypes.needNoConstructor(type)
                        ? HessianCodecs.support(type.messageClass(), ObjectTypes.loaderOf(type))
                        : null));
    }
}
