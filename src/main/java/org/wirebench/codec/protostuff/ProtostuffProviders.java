package org.wirebench.codec.protostuff;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;

/** The contender from Protostuff. */
public final class ProtostuffProviders {
    private ProtostuffProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "protostuff",
                        new Library("Protostuff", Build.versionOf("protostuff")),
                        List.of(
                                "It uses a run-time schema and its own format, through a reused LinkedBuffer that is then copied to the codec's buffer.",
                                "A list is a nested message that keeps its nulls, since by default an empty list comes back as null. A collection inside a collection names its class."),
                        null,
                        classes -> ProtostuffCodecs.forShape(classes.plainClass(), classes))
                .bindingObjects(type -> ProtostuffCodecs.forObjects(type.messageClass(), type)));
    }
}
