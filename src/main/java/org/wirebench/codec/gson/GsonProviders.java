package org.wirebench.codec.gson;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.type.Form;

/** The contender from Gson. */
public final class GsonProviders {
    private GsonProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "gson",
                        new Library("Gson", Build.versionOf("gson")),
                        List.of(
                                "It goes through a String each way, since it has no reader or writer of bytes. Escaping for HTML is off, and NaN is allowed.",
                                "It writes bytes as a list of numbers, and a tuple as an object."),
                        null,
                        classes -> GsonCodecs.forShape(classes))
                .in(Form.TEXT)
                .bindingObjects(type -> GsonCodecs.forObjects(type)));
    }
}
