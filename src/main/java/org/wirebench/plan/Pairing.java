package org.wirebench.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;

/**
 * Which variants of the codecs there are, and which of them take turns in a contest.
 *
 * @param versions by codec, in the user's order; {@link #UNVERSIONED} where the codec was also named alone
 * @param baseline the class path of the build to compare with, or none
 * @param paired every codec in the user's order if they all take turns, or none
 * @param tolerance by what share a variant may be slower than the first; null if speed is not judged
 */
public record Pairing(
        Map<String, List<String>> versions,
        List<Path> baseline,
        List<Variant.Jdk> jdks,
        List<String> paired,
        @Nullable Double tolerance) {
    public static final Pairing NONE = new Pairing(Map.of(), List.of(), List.of(), List.of(), null);
    public static final String UNVERSIONED = "default";

    /** Each is a live JVM with a heap of its own. */
    private static final int MOST_IN_A_CONTEST = 6;

    public Pairing {
        if (!baseline.isEmpty() && !paired.isEmpty()) {
            throw new BadInputException(
                    "--baseline compares each codec with itself, and --paired with the others. Leave out one of them.");
        } else if (!baseline.isEmpty() && !versions.isEmpty()) {
            throw new BadInputException(
                    "codec@version would hide the libraries of both builds from --baseline. Leave out one of them.");
        }
    }

    /** Whether any row is other than a codec alone, as usual. */
    public boolean isUsed() {
        return !versions.isEmpty() || !baseline.isEmpty() || !jdks.isEmpty() || !paired.isEmpty();
    }

    public Variant variantOf(RowKey key) {
        return key.variant() == null
                ? Variant.USUAL
                : variantsOf(key.codec()).stream()
                        .filter(variant -> Objects.equals(variant.name(), key.variant()))
                        .findFirst()
                        .orElseThrow();
    }

    /** The rows of these codecs under a control's conditions. Those in one list take turns, and are compared with its first. */
    List<List<RowKey>> lineUp(RowKey control, List<String> codecs) {
        Map<Object, List<RowKey>> contests = new LinkedHashMap<>();
        for (String codec :
                codecs.stream().sorted(Comparator.comparingInt(paired::indexOf)).toList()) {
            for (Variant variant : variantsOf(codec)) {
                // A build is compared only with the baseline on the same JDK.
                Object contest =
                        !paired.isEmpty() ? control : baseline.isEmpty() ? codec : Arrays.asList(codec, variant.jdk());
                contests.computeIfAbsent(contest, unused -> new ArrayList<>())
                        .add(control.withCodec(codec).withVariant(variant.name()));
            }
        }
        for (List<RowKey> contest : contests.values()) {
            if (contest.size() > MOST_IN_A_CONTEST) {
                throw new BadInputException(contest.size() + " variants would take turns, and the most is "
                        + MOST_IN_A_CONTEST + ". Name fewer with --codec or --jdk.");
            }
        }
        return List.copyOf(contests.values());
    }

    private List<Variant> variantsOf(String codec) {
        List<Variant> variants = List.of(Variant.USUAL);
        if (versions.containsKey(codec)) {
            variants = versions.getOrDefault(codec, List.of()).stream()
                    .map(version -> new Variant(version, version.equals(UNVERSIONED) ? null : version, false, null))
                    .toList();
        }
        if (!jdks.isEmpty()) {
            variants = variants.stream()
                    .flatMap(variant -> jdks.stream()
                            .map(jdk -> new Variant(named(variant, jdk.name()), variant.version(), false, jdk)))
                    .toList();
        }
        return baseline.isEmpty()
                ? variants
                : variants.stream()
                        .flatMap(variant -> Stream.of(
                                new Variant(named(variant, "baseline"), variant.version(), true, variant.jdk()),
                                new Variant(named(variant, "candidate"), variant.version(), false, variant.jdk())))
                        .toList();
    }

    private static String named(Variant variant, String more) {
        return variant.name() == null ? more : variant.name() + "+" + more;
    }
}
