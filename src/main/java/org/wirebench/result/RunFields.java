package org.wirebench.result;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.BadInputException;
import org.wirebench.codec.registry.Registry;
import org.wirebench.plan.Budget;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Percentile;

/** The fields that every {@code run.json} has. Binding alone would read a missing one as zero or null. */
final class RunFields {
    private static final String KEY = "codec "
            + Stream.of(Condition.values())
                    .filter(Condition::isRequired)
                    .map(Condition::id)
                    .collect(Collectors.joining(" "));
    private static final String FIGURES =
            "samples percentilesNs maxNs measuredNs floorNs allocatedBytesPerOp histogramFile forks";

    private RunFields() {}

    static void check(JsonNode run) throws IOException {
        require(run, "", "startedAt complete environment settings");
        JsonNode environment = run.path("environment");
        require(environment, "environment.", "wirebench cpu cores os jvm jvmFlags libraries");
        for (JsonNode version : environment.path("libraries")) {
            if (!version.isTextual()) {
                throw new IOException("environment.libraries has a version that is not text");
            }
        }
        require(run.path("settings"), "settings.", "preset forks threads heap");
        for (JsonNode budget : run.path("settings").path("budgets")) {
            try {
                Budget.parse(budget.asText());
            } catch (BadInputException e) {
                throw new IOException("settings.budgets holds something that is not a budget", e);
            }
        }
        requireInEach(run.path("settings").path("messages"), "settings.messages", "payload source shape");
        requireInEach(run.path("pending"), "pending", KEY);
        requireInEach(run.path("planned"), "planned", KEY);
        requireInEach(run.path("shards"), "shards", "index count digest hardware forks");
        for (int i = 0; i < run.path("rows").size(); i++) {
            checkRow(run.path("rows").path(i), "rows[" + i + "].");
        }
    }

    private static void checkRow(JsonNode row, String where) throws IOException {
        require(row, where, KEY + " status");
        if (row.hasNonNull("library")) {
            require(row.path("library"), where + "library.", "name version");
        }
        if (row.hasNonNull("versusFirst")) {
            require(row.path("versusFirst"), where + "versusFirst.", "first rounds");
        }
        if (row.hasNonNull("sampleHex") && !row.path("sampleHex").asText().matches("(?:\\p{XDigit}{2})*+")) {
            throw new IOException(where + "sampleHex is not hex");
        }
        String status = row.path("status").asText();
        if (!status.equals(Status.OK.id()) && !status.equals(Status.LOSSY.id()) && !row.hasNonNull("histogramFile")) {
            return;
        }
        require(row, where, FIGURES);
        if (!row.path("codec").asText().equals(Registry.NOOP)) {
            require(row, where, "bytes");
        }
        requireInEach(row.path("forks"), where + "forks", "tag samples percentilesNs");
        requireInEach(row.path("causes").path("worstPauses"), where + "causes.worstPauses", "at lengthNs cause");
        checkPercentiles(row, where);
        if (row.hasNonNull("own")) {
            require(row.path("own"), where + "own.", "percentilesNs intervalsNs");
            checkPercentiles(row.path("own"), where + "own.");
            requireInEach(row.path("own").path("forks"), where + "own.forks", "percentilesNs");
        }
        if (row.path("own").hasNonNull("queued")) {
            require(row.at("/own/queued"), where + "own.queued.", "rate arrivals percentilesNs intervalsNs");
            requireInEach(row.at("/own/queued/forks"), where + "own.queued.forks", "percentilesNs");
        }
        for (int i = 0; i < row.path("forks").size(); i++) {
            checkPercentiles(row.path("forks").path(i), where + "forks[" + i + "].");
        }
    }

    private static void checkPercentiles(JsonNode owner, String where) throws IOException {
        for (Percentile percentile : Percentile.values()) {
            JsonNode ns = owner.path("percentilesNs").path(percentile.key());
            if (!ns.isNull() && !(ns.isNumber() && ns.asDouble() >= 0)) {
                throw new IOException(where + "percentilesNs has no valid " + percentile.label());
            }
        }
    }

    private static void requireInEach(JsonNode list, String where, String fields) throws IOException {
        for (int i = 0; i < list.size(); i++) {
            require(list.path(i), where + "[" + i + "].", fields);
        }
    }

    private static void require(JsonNode owner, String where, String fields) throws IOException {
        for (String field : fields.split(" ", -1)) {
            if (!owner.hasNonNull(field)) {
                throw new IOException(where + field + " is missing");
            }
        }
    }
}
