package org.wirebench.codec.raw;

import java.util.List;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.Recycler;

/** The contender that has no library. */
public final class RawProviders {
    private static final String CODEC = "Raw_Codec";

    private RawProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                "raw-struct",
                new Library("JDK VarHandles", System.getProperty("java.version")),
                List.of(
                        "It shows the physical limit: there are no names, tags or versions, so both ends need the same code.",
                        "Text is Latin-1 where it fits and UTF-16 where it does not, as the JVM holds it."),
                new Generator("raw", (message, out) -> RawWalk.write(CODEC, message, out)),
                classes -> classes.codec(
                        CODEC,
                        classes.ownClass(),
                        new Traits(true, true, Recycler.reusesText(classes.shape()), 0, false),
                        classes.shape())));
    }
}
