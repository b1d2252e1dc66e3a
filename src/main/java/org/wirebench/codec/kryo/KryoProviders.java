package org.wirebench.codec.kryo;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.GeneratedProvider;

/** The contenders from Kryo. It binds plain classes itself, so they have no generator. */
public final class KryoProviders {
    static final Traits TRAITS = new Traits(true, false, false, 0, false);

    private KryoProviders() {}

    public static List<CodecProvider> further() {
        return List.of(
                provider(
                        "kryo",
                        false,
                        "Its default field serializer writes no names, so both ends need the same classes."),
                provider(
                        "kryo-compatible",
                        true,
                        "Its compatible field serializer writes each class's field names into every message."));
    }

    private static CodecProvider provider(String id, boolean compatible, String serializer) {
        return new GeneratedProvider(
                        id,
                        new Library("Kryo", Build.versionOf("kryo")),
                        List.of(
                                serializer,
                                "Classes are registered, and references are not tracked.",
                                "It keeps its portable buffers and variable-length integers. A serializer written by hand for the class would be faster."),
                        null,
                        classes -> support(classes.plainClass(), classes, compatible))
                .bindingObjects(type -> KryoCodec.support(type.messageClass(), type, compatible));
    }

    private static <M> Support support(Class<M> type, GeneratedClasses classes, boolean compatible) {
        return new Support.Supported<>(type, () -> new KryoCodec<>(type, classes, compatible), TRAITS);
    }
}
