package org.wirebench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.wirebench.plan.RowKey;
import org.wirebench.plan.RunSettings;

/**
 * The content of {@code run.json}.
 *
 * @param startedAt an ISO 8601 instant
 * @param complete false while the run goes on, and for good if it was interrupted
 * @param rows those with an outcome or at least one finished fork
 * @param pending the rows that still had forks to run
 * @param warnings what about the machine may have spoiled the figures, a sentence each
 * @param shards none unless the plan was split
 * @param planned if it was, the rows of all its shards
 */
public record Run(
        int formatVersion,
        String startedAt,
        long elapsedSeconds,
        boolean complete,
        Environment environment,
        RunSettings settings,
        List<Row> rows,
        List<RowKey> pending,
        List<String> warnings,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<ShardOrigin> shards,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<RowKey> planned) {

    public static final int FORMAT_VERSION = 1;

    public Run {
        warnings = Objects.requireNonNullElse(warnings, List.of()); // Older runs have none.
        shards = Objects.requireNonNullElse(shards, List.of());
        planned = Objects.requireNonNullElse(planned, List.of());
    }

    public Run withRows(List<Row> others) {
        return new Run(
                formatVersion,
                startedAt,
                elapsedSeconds,
                complete,
                environment,
                settings,
                others,
                pending,
                warnings,
                shards,
                planned);
    }

    /** Whether it has codecs, and none of them carried its message. One shard cannot tell. */
    public boolean hasOnlyUnfitCodecs() {
        List<Row> codecs = rows.stream().filter(row -> !row.key().isControl()).toList();
        return complete
                && shards.stream().allMatch(shard -> shard.count() == shards.size())
                && !codecs.isEmpty()
                && codecs.stream().noneMatch(row -> row.status() == Status.OK);
    }

    public Optional<Row> row(RowKey key) {
        return rows.stream().filter(row -> row.key().equals(key)).findFirst();
    }
}
