package org.wirebench.codec.jackson3;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.type.Form;

/** The contender from Jackson 3. */
public final class Jackson3Providers {
    private Jackson3Providers() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "jackson3",
                        new Library("Jackson 3", Build.versionOf("jackson3")),
                        List.of(
                                "Binds fields by reflection, with a cached reader and writer.",
                                "For speed it has a thread-local pool of buffers, the fast double writer and no check for trailing tokens; none is its default.",
                                "Where the keys of a message's maps seldom recur, its table of field names is off, as advised where names are data.",
                                "Fields keep their declared order, and the limits on length are lifted."),
                        null,
                        classes -> Jackson3Codecs.forShape(classes))
                .in(Form.TEXT)
                .bindingObjects(type -> Jackson3Codecs.forObjects(type)));
    }
}
