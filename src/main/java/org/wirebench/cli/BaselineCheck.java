package org.wirebench.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.message.Payloads;
import org.wirebench.message.read.ClassSamples;

/** Refuses a gate that would pass without having compared the two builds. */
final class BaselineCheck {
    private BaselineCheck() {}

    /** The user's own codecs, which are what a gate is about unless others are named. */
    static List<String> ownCodecs(CodecClassPath baseline, CodecClassPath candidate) {
        List<String> own = ids(candidate);
        for (String id : ids(baseline)) {
            if (!own.contains(id)) {
                throw new BadInputException("--baseline offers the codec '" + id
                        + "', and --classpath does not. Put it back, or name those to compare with --codec.");
            }
        }
        if (own.isEmpty()) {
            throw new BadInputException(
                    "--baseline has nothing to compare, because --classpath offers no codec of yours. Give the new build with --classpath, or name a built-in codec with --codec.");
        }
        return own;
    }

    /** {@code type} is that of {@code --class}, from the new build. Rows time a look-alike of it, and both builds get the same one. */
    static void requireSomethingToCompare(
            CodecClassPath baseline, CodecClassPath candidate, List<CodecProvider> chosen, @Nullable Class<?> type) {
        for (CodecProvider provider : chosen) {
            if (ids(baseline).contains(provider.id()) || ids(candidate).contains(provider.id())) {
                continue;
            }
            if (baseline.hasEarlierWirebench() || candidate.hasEarlierWirebench()) {
                throw new BadInputException(
                        "one of the builds holds a Wirebench whose adapters this one cannot run, so they would not be compared. Measure with each jar, and use 'compare'.");
            } else if (!baseline.replacesAnything() && !candidate.replacesAnything()) {
                throw new BadInputException(
                        "both builds would run the same built-in " + provider.id()
                                + ", because neither --baseline nor --classpath holds a library or an adapter. For the jars in a folder, write 'lib/*'.");
            } else if (type != null) {
                throw new BadInputException(
                        "the built-in " + provider.id() + " would time one look-alike of " + type.getName()
                                + " for both builds, and see no change to it. Gate a codec of your own, or use --message to compare the libraries alone.");
            }
        }
        if (type != null) {
            requireSameFields(type, baseline);
        }
    }

    private static void requireSameFields(Class<?> type, CodecClassPath baseline) {
        try {
            if (!fields(Class.forName(type.getName(), false, baseline.loader())).equals(fields(type))) {
                throw new BadInputException(
                        "--class " + type.getName()
                                + " has other fields in --baseline, and both builds would be given the new ones. Use --message with fields that both have.");
            }
        } catch (ClassNotFoundException newInThisBuild) {
            // Then the baseline has no other idea of it.
        }
    }

    private static List<String> fields(Class<?> type) {
        return ClassSamples.seeded(type, Payloads.SEED).shape();
    }

    private static List<String> ids(CodecClassPath build) {
        return build.registry().users().stream().map(CodecProvider::id).toList();
    }
}
