package org.wirebench.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.wirebench.plan.RowKey;
import org.wirebench.plan.RunSettings;

/** Made-up runs as JSON, with only the fields that the first runs of format 1 had. */
public final class SavedRuns {
    private SavedRuns() {}

    /** A run of one row, whose forks have these medians and a p99 of twice as much. */
    public static ObjectNode run(long... medians) {
        ObjectNode run = json("""
 {"formatVersion": 1, "startedAt": "2026-01-02T03:04:05Z", "complete": true,
  "environment": {"wirebench": "1", "cpu": "A", "cores": 2, "os": "Linux", "jvm": "17",
    "jvmFlags": [], "libraries": {"sbe": "1"}},
  "settings": {"preset": "quick", "forks": 3, "threads": 1, "heap": "1g"},
  "rows": [{"codec": "sbe", "payload": "six-field", "op": "roundtrip", "via": "memory", "gc": "g1",
    "status": "ok", "bytes": 44, "samples": 9000, "maxNs": 90000, "measuredNs": 1000000,
    "floorNs": {"99": 100}, "allocatedBytesPerOp": 1000, "gcPauses": 1, "histogramFile": "a.hlog"}]}
 """);
        percentiles(row(run), medians[medians.length / 2]);
        ArrayNode forks = row(run).putArray("forks");
        for (long median : medians) {
            percentiles(forks.addObject().put("tag", "fork").put("samples", 3_000), median);
        }
        return run;
    }

    public static ObjectNode row(ObjectNode run) {
        return (ObjectNode) run.at("/rows/0");
    }

    /** The run, with {@code fields} set on its row. */
    public static ObjectNode with(ObjectNode run, String fields) {
        row(run).setAll(json("{" + fields.replace('\'', '"') + "}"));
        return run;
    }

    public static Run read(ObjectNode run) {
        try {
            return RunJson.read(run.toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void percentiles(ObjectNode owner, long median) {
        owner.putObject("percentilesNs")
                .put("50", median)
                .put("99", 2 * median)
                .putNull("99.9")
                .putNull("99.99")
                .putNull("99.999");
    }

    private static ObjectNode json(String text) {
        try {
            return (ObjectNode) new ObjectMapper().readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With no budget, for built-in payloads. */
    public static RunSettings settings(
            String preset,
            int forks,
            int threads,
            String heap,
            boolean constant,
            int capSeconds,
            String liveSet,
            List<Integer> cpus) {
        return new RunSettings(
                preset,
                forks,
                threads,
                heap,
                constant,
                capSeconds,
                liveSet,
                cpus,
                List.of(),
                List.of(),
                Map.of(),
                null,
                false,
                "even",
                false,
                List.of(),
                null);
    }

    /** With no verdict, and no size but the sample's. */
    public static Row row(RowKey key, Status status, String reason, Row.About about, Integer bytes, Figures figures) {
        return new Row(
                key, status, reason, about, bytes, Footprint.UNKNOWN, figures, null, null, null, null, null, null);
    }
}
