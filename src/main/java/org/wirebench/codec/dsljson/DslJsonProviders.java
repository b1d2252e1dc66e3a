package org.wirebench.codec.dsljson;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.type.Form;

/** The contender from DSL-JSON. */
public final class DslJsonProviders {
    private DslJsonProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "dsl-json",
                        new Library("DSL-JSON", Build.versionOf("dsl-json")),
                        List.of(
                                "Its annotation processor writes the converters, and binding by reflection is off.",
                                "It decodes into a new object, not through its binding API, which can refill one.",
                                "At its default precision, it changes the last digit of some full-precision doubles.",
                                "Its converters skip a field whose name is not ASCII."),
                        new Generator("dsljson", new DslJsonGenerator()),
                        classes -> support(classes.ownClass(), classes))
                .in(Form.TEXT));
    }

    private static <M> Support support(Class<M> type, GeneratedClasses classes) {
        return new Support.Supported<>(
                type, () -> new DslJsonCodec<>(type, classes), new Traits(true, false, false, 0, true));
    }
}
