package org.wirebench.codec.sbe;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.Recycler;
import org.wirebench.codec.support.SixFieldProvider;

/** The contender from Simple Binary Encoding. */
public final class SbeProviders {
    private SbeProviders() {}

    public static List<CodecProvider> core() {
        CodecProvider handWritten = new SixFieldProvider(
                "sbe",
                new Library("SBE", Build.versionOf("sbe")),
                List.of(
                        "Every field is copied out of the flyweight, and the size includes SBE's 8-byte header.",
                        "Text is ASCII on six-field, up to 65,534 characters; SBE silently writes '?' for any other character.",
                        "Generated bindings write UTF-8, which allocates only beyond ASCII, and flag each optional.",
                        "A null text or enum throws unless the field is optional.",
                        "Agrona's bounds checks stay on, though a system property can switch them off for speed."),
                // A method reference would load the codec, and Agrona with it.
                () -> SixFieldSbeCodec.support());
        return List.of(GeneratedProvider.beside(
                handWritten,
                new SbeGenerator(),
                classes -> classes.codec(
                        SbeGenerator.CODEC,
                        classes.ownClass(),
                        new Traits(true, true, Recycler.reusesText(classes.shape()), 0, false),
                        classes.shape())));
    }
}
