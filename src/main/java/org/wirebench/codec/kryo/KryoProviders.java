package org.wirebench.codec.kryo;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.GeneratedProvider;

/** The contender from Kryo. It binds plain classes itself, so it has no generator. */
public final class KryoProviders {
    static final Traits TRAITS = new Traits(true, false, false, 0, false);

    private KryoProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "kryo",
                        new Library("Kryo", Build.versionOf("kryo")),
                        List.of(
                                "Classes are registered, references are not tracked, and both ends need the same classes.",
                                "It keeps its default field serializer, portable buffers and variable-length integers; a custom serializer, unsafe buffers or fixed widths can be faster."),
                        null,
                        classes -> support(classes.plainClass(), classes))
                .bindingObjects(type -> KryoCodec.support(type.messageClass(), type)));
    }

    private static <M> Support support(Class<M> type, GeneratedClasses classes) {
        return new Support.Supported<>(type, () -> new KryoCodec<>(type, classes), TRAITS);
    }
}
