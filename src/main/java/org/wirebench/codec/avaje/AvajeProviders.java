package org.wirebench.codec.avaje;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.type.Form;

/** The contender from avaje-jsonb. */
public final class AvajeProviders {
    private AvajeProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "avaje-jsonb",
                        new Library("avaje-jsonb", Build.versionOf("avaje")),
                        List.of(
                                "Its annotation processor writes the adapters. Empty lists and maps are written, which is not its default.",
                                "It reads in place only from a whole array, so it writes a new one for each message.",
                                "It writes a tuple as an object. Where a list or map may hold a null, absent fields are written too.",
                                "It changes the last digit of some full-precision doubles, and throws on infinities, on empty bytes and on text of over 50,000 characters."),
                        new Generator("avaje", (message, out) -> AvajeBinding.generate(message, out)),
                        classes -> AvajeBinding.forShape(classes.ownClass(), classes))
                .in(Form.TEXT)
                .bindingObjects(type -> AvajeBinding.forObjects(type)));
    }
}
