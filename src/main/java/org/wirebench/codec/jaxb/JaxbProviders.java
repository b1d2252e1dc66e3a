package org.wirebench.codec.jaxb;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.message.type.Form;

/** The contender from JAXB. */
public final class JaxbProviders {
    private JaxbProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "jaxb",
                        new Library("JAXB", Build.versionOf("jaxb")),
                        List.of(
                                "The reference implementation, with one marshaller and one unmarshaller. It writes no XML declaration, and reads through Woodstox.",
                                "XML 1.0 cannot hold most control characters."),
                        new Generator("jaxb", (message, out) -> JaxbBinding.generate(message, out)),
                        classes -> JaxbBinding.support(classes.ownClass()))
                .in(Form.TEXT)
                .bindingObjects(type -> !type.isMix() && ObjectTypes.isAnnotatedFrom("jakarta.xml.bind", type)
                        ? JaxbBinding.support(type.messageClass())
                        : null));
    }
}
