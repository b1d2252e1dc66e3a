package org.wirebench.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Registry;
import org.wirebench.fork.Verifier;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.Shapes;
import org.wirebench.message.StoredPayload;

/**
 * Every codec on every built-in payload up to {@code struct-small}. The two larger ones take minutes and gigabytes:
 * {@code -Dpayloads=struct-medium} names what to try instead.
 */
class PayloadsIT {
    private static final List<CodecProvider> ALL = new Registry().all();

    /** JSON and Protobuf, from Oleksandr Starodubtsev's comparison of the two in Ruby (2023). */
    private static final Map<String, List<Integer>> PUBLISHED_BYTES = Map.of(
            "ints",
            List.of(201, 58),
            "doubles",
            List.of(211, 90),
            "strings",
            List.of(231, 129),
            "int-array",
            List.of(121, 50),
            "double-array",
            List.of(131, 82),
            "blog-user",
            List.of(1700, 876));

    @TempDir
    Path folder;

    static Stream<String> payloads() {
        String named = System.getProperty("payloads");
        return named != null
                ? Arrays.stream(named.split(",", -1))
                : Payloads.all().stream()
                        .filter(payload -> !payload.isLarge() && !payload.id().startsWith("six-field"))
                        .map(Payload::id);
    }

    @ParameterizedTest
    @MethodSource("payloads")
    void everyCodecCarriesItUnlessItsFormatCannot(String id) throws IOException {
        Payload whole = Payloads.byId(id);
        Map<String, String> outcomes = Outcomes.of(
                new StoredPayload(
                        id, whole.shape(), whole.pool(1).stream().limit(40).toList()),
                ALL,
                folder);
        if (!whole.shape().fields().stream().allMatch(field -> Shapes.isSingleValue(field.shape()))) {
            assertThat(outcomes.remove("fix")).contains("flat messages only");
        }
        assertThat(outcomes.remove("capnproto")).startsWith("unsupported");

        outcomes.computeIfPresent(
                "jaxb", (jaxb, outcome) -> outcome.endsWith("a collection directly inside another") ? null : outcome);
        outcomes.values().removeIf("ok"::equals);
        assertThat(outcomes).isEmpty();
    }

    @Test
    void sizesAreNearThePublishedOnes() throws Exception {
        for (Map.Entry<String, List<Integer>> published : PUBLISHED_BYTES.entrySet()) {
            List<Integer> ours = sizes(published.getKey(), "jackson", "protobuf");
            for (int i = 0; i < ours.size(); i++) {
                assertThat(ours.get(i))
                        .as(published.getKey())
                        .isCloseTo(published.getValue().get(i), org.assertj.core.data.Percentage.withPercentage(15));
            }
        }
        assertThat(sizes("fields-1", "bson", "mongo-bson")).containsExactly(16, 16);
    }

    private List<Integer> sizes(String id, String... codecs) throws Exception {
        Payload payload = Payloads.byId(id);
        List<CodecProvider> providers =
                Arrays.stream(codecs).map(new Registry()::byId).toList();
        List<Integer> sizes = new ArrayList<>();
        try (BoundPayload bound = CodecClassPath.bundled().bind(payload, providers, folder.resolve(id))) {
            for (CodecProvider provider : providers) {
                sizes.add(new Verifier<>(bound.fit(provider)).encode(payload.sample()).length);
            }
        }
        return sizes;
    }
}
