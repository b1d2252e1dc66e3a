package org.wirebench.codec.boon;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.codec.support.SixFieldProvider;
import org.wirebench.message.SixField;
import org.wirebench.message.type.Form;

/** The contender from Boon. */
public final class BoonProviders {
    private BoonProviders() {}

    public static List<CodecProvider> core() {
        return List.of(GeneratedProvider.beside(
                        new SixFieldProvider(
                                "boon",
                                new Library("Boon", Build.versionOf("boon")),
                                List.of(
                                        "Runs with " + BoonCodec.NO_STRING_INTERNALS
                                                + "=true, because its shortcut into String's internals breaks after Java 8.",
                                        "Works on characters, so the time includes converting to and from UTF-8.",
                                        "Omits fields that hold their default value, such as a false flag.",
                                        "Some full-precision doubles change, and -0.0 comes back as 0.0.",
                                        "NaN and the infinities are written bare, which is not JSON, and cannot be read back.",
                                        "Its binding turns an ISO timestamp in a list of text into other text.",
                                        "A message with maps, tuples, bytes, optional values, names that are not Java's, or lists of anything but text and records is written to Boon's CharBuf and copied from its parsed tree by generated code, which omits only null fields."),
                                () -> BoonCodec.support(SixField.class, false)),
                        new Generator("boon", new BoonGenerator()),
                        classes -> BoonGenerator.bind(classes))
                .in(Form.TEXT)
                .bindingObjects(
                        type -> ObjectTypes.arePlainData(type) ? BoonCodec.support(type.messageClass(), true) : null));
    }
}
