package org.wirebench.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** {@code -Dshapes.count=50 -Dshapes.seed=100} tries more shapes, and others. Each has the next seed. */
class RandomShapesIT {
    private static final int COUNT = Integer.getInteger("shapes.count", 3);
    private static final long FIRST_SEED = Long.getLong("shapes.seed", 1);
    // These can hold any shape and value, so a loss there is a fault of ours, however well it is reported.
    private static final Set<String> LOSSLESS = Set.of("java-serializable", "externalizable", "kryo", "protobuf");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everyCodecCarriesAShapeOrSaysWhatItLoses() {
        return LongStream.range(FIRST_SEED, FIRST_SEED + COUNT)
                .mapToObj(seed -> DynamicTest.dynamicTest("-Dshapes.count=1 -Dshapes.seed=" + seed, () -> check(seed)));
    }

    @Test
    void theDefaultShapesHoldEveryKind() {
        Set<Object> kinds = new HashSet<>();
        LongStream.rangeClosed(1, 3)
                .forEach(seed ->
                        Shapes.visit(new RandomShapes(seed).ordinary("any").shape(), (path, part) -> {
                            boolean tuple = part instanceof Shape.Struct struct && struct.tuple();
                            kinds.add(part instanceof Shape.Scalar ? part : tuple ? "tuple" : part.getClass());
                        }));
        assertThat(kinds)
                .contains((Object[]) Shape.Scalar.values())
                .contains("tuple", Shape.Struct.class, Shape.Enumeration.class)
                .contains(Shape.ListOf.class, Shape.MapOf.class, Shape.OptionalOf.class);
    }

    // A lossy verdict ends a codec's checks, so ordinary values get a pass of their own.
    private void check(long seed) throws IOException {
        RandomShapes shapes = new RandomShapes(seed);
        Payload usual = shapes.ordinary("ordinary-" + seed);
        Map<String, String> ordinary = outcomes(usual);
        tame(usual, ordinary);
        Map<String, String> awkward = outcomes(shapes.awkward("awkward-" + seed));
        assertThat(Stream.of(ordinary, awkward)
                        .flatMap(outcomes -> outcomes.entrySet().stream())
                        .filter(outcome -> outcome.getValue().startsWith("failed")
                                || (LOSSLESS.contains(outcome.getKey())
                                        && !outcome.getValue().equals("ok")))
                        .map(outcome -> "\n" + outcome))
                .isEmpty();
        assertThat(Collections.frequency(ordinary.values(), "ok"))
                .as("ok among %s", ordinary)
                .isGreaterThanOrEqualTo(ordinary.size() / 2);
        assertThat(Collections.frequency(awkward.values(), "ok"))
                .as("ok among %s", awkward)
                .isGreaterThanOrEqualTo(awkward.size() / 4);
    }

    /** Those that refuse the shape get it with Java's names, and then only its single values, which they must carry. */
    private void tame(Payload payload, Map<String, String> outcomes) throws IOException {
        Payload named = TamerShapes.plainNames(payload);
        Map<String, String> second = outcomes(named, refusing(outcomes));
        assertThat(second.values()).noneMatch(outcome -> outcome.startsWith("failed"));
        Optional<Payload> flat = TamerShapes.flat(named);
        if (flat.isPresent()) {
            assertThat(outcomes(flat.get(), refusing(second)))
                    .allSatisfy((id, outcome) -> assertThat(outcome).as(id).isEqualTo("ok"));
        }
    }

    private static List<CodecProvider> refusing(Map<String, String> outcomes) {
        return new Registry()
                .all().stream()
                        .filter(provider -> !provider.id().equals("capnproto")
                                && outcomes.getOrDefault(provider.id(), "").startsWith("unsupported"))
                        .toList();
    }

    private Map<String, String> outcomes(Payload payload) throws IOException {
        return outcomes(payload, new Registry().all());
    }

    private Map<String, String> outcomes(Payload payload, List<CodecProvider> providers) throws IOException {
        return Outcomes.of(payload, providers, Files.createDirectory(folder.resolve(payload.id())));
    }
}
