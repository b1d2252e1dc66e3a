package org.wirebench.codec.snakeyaml;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.SixFieldProvider;
import org.wirebench.message.type.Form;

/** The contender from SnakeYAML. */
public final class SnakeYamlProviders {
    private SnakeYamlProviders() {}

    public static List<CodecProvider> core() {
        return List.of(GeneratedProvider.beside(
                        new SixFieldProvider(
                                "snakeyaml",
                                new Library("SnakeYAML", Build.versionOf("snakeyaml")),
                                List.of(
                                        "Binds fields by reflection and writes them in alphabetical order.",
                                        "Works on characters, so the time includes converting to and from UTF-8.",
                                        "Except on six-field, it is told the types inside collections, skips unknown fields, writes no aliases and has its limits on size and depth lifted."),
                                () -> SnakeYamlCodec.sixField()),
                        null,
                        classes -> SnakeYamlCodec.support(classes))
                .in(Form.TEXT)
                .bindingObjects(type -> SnakeYamlCodec.support(type.messageClass(), type)));
    }
}
