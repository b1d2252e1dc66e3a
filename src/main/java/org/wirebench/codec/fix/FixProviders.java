package org.wirebench.codec.fix;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.Recycler;
import org.wirebench.message.type.Form;

/** The contender from FIX, through Philadelphia. */
public final class FixProviders {
    private FixProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "fix",
                        new Library("Philadelphia", Build.versionOf("philadelphia")),
                        List.of(
                                "Flat messages only. Fields have tags from 5001, after BeginString, BodyLength and MsgType and before CheckSum. A session's own fields are left out.",
                                "A real number has the fewest decimals that keep it, up to 15 digits in all; a user would fix them for each field. An enum is its ordinal.",
                                "Text is 8-bit and cannot hold the byte 01. NaN and the infinities throw."),
                        new Generator("fix", (message, out) -> FixCalls.generate(message, out)),
                        classes -> classes.codec(
                                FixCalls.CODEC,
                                classes.ownClass(),
                                new Traits(true, true, Recycler.reusesText(classes.shape()), 0, false),
                                classes.shape()))
                .in(Form.TEXT));
    }
}
