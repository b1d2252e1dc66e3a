package org.wirebench.codec.activej;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.ObjectTypes;

/** The contender from ActiveJ's serializer. */
public final class ActiveJProviders {
    private ActiveJProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "activej",
                        new Library("ActiveJ", Build.versionOf("activej")),
                        List.of(
                                "It generates a serializer from annotations before timing. Integers have fixed widths, and both ends need the same classes.",
                                "It does not grow its array, so verification does that before timing."),
                        new Generator("activej", (message, out) -> ActiveJClasses.generate(message, out)),
                        classes -> ActiveJCodec.support(classes.ownClass()))
                .bindingObjects(type -> ObjectTypes.isAnnotatedFrom("io.activej", type)
                        ? ActiveJCodec.support(type.messageClass())
                        : null));
    }
}
