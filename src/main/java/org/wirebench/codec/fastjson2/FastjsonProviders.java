package org.wirebench.codec.fastjson2;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.Shared;
import org.wirebench.message.Shape;
import org.wirebench.message.type.Form;

/** The contenders from fastjson2. */
public final class FastjsonProviders {
    static final Traits TRAITS = new Traits(true, false, false, 0, true);

    private static final String POOLED =
            "It writes into a pooled array of its own, which is then copied to the codec's buffer.";

    private FastjsonProviders() {}

    public static List<CodecProvider> further() {
        return List.of(
                new GeneratedProvider(
                                "fastjson2",
                                new Library("fastjson2", Build.versionOf("fastjson2")),
                                List.of(
                                        POOLED,
                                        "The Vector API, which its authors advise for speed, is not used.",
                                        "By default it writes NaN and the infinities as null.",
                                        "Reading UTF-8, it skips a field whose name is not ASCII."),
                                new Generator("fastjson", new FastjsonGenerator(false)),
                                classes -> support(classes.ownClass(), classes.shape()))
                        .in(Form.TEXT)
                        .bindingObjects(type -> FastjsonObjects.support(type)),
                new GeneratedProvider(
                                "fastjson2-jsonb",
                                new Library("fastjson2", Build.versionOf("fastjson2")),
                                List.of(
                                        POOLED,
                                        "Each message carries its names, with no shared symbol table. It writes a tuple as an object, since it cannot always read an array back.",
                                        "-0.0 comes back as 0.0, and absent bytes can come back empty."),
                                new Generator("jsonb", new FastjsonGenerator(true)),
                                classes -> JsonbCodecs.forShape(classes.ownClass(), classes.shape()))
                        .bindingObjects(type -> JsonbCodecs.forObjects(type)));
    }

    private static <M> Support support(Class<M> type, Shape.Struct shape) {
        Shared<Resolved> resolved = new Shared<>(() -> FastjsonCodec.resolve(type, shape));
        return new Support.Supported<>(type, () -> new FastjsonCodec<>(type, shape, resolved.get()), TRAITS);
    }
}
