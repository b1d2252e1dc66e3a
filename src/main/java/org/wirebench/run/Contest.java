package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.wirebench.TempFolder;
import org.wirebench.analysis.Compatibility;
import org.wirebench.analysis.SideBySide;
import org.wirebench.fork.ForkRecord;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RoundLimits;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.VersusFirst;

/** The rows that take turns. First each reads the other's bytes; then they play rounds until their ratios are settled. */
final class Contest {
    private final List<RowRun> rows;
    private final List<RowRun> everyRow;
    private final RoundLimits limits;
    private final SideBySide judge;
    private final Map<RowRun, Compatibility> bytes = new HashMap<>();
    private final Map<RowKey, VersusFirst> results = new HashMap<>();
    private @Nullable RowRun exchangedWith;
    private Duration spent = Duration.ZERO;
    private Duration longestRound = Duration.ZERO;

    private Contest(Plan plan, List<RowRun> rows, List<RowRun> everyRow) {
        this.everyRow = everyRow;
        this.rows = rows;
        limits = plan.rounds();
        judge = new SideBySide(
                plan.pairing().tolerance(), !plan.pairing().baseline().isEmpty(), limits.least());
        planNext();
    }

    static List<Contest> allOf(Plan plan, List<RowRun> rows) {
        Map<RowKey, RowRun> byKey = rows.stream().collect(Collectors.toMap(RowRun::key, row -> row));
        return plan.contests().stream()
                .map(keys -> new Contest(plan, keys.stream().map(byKey::get).toList(), rows))
                .toList();
    }

    boolean holds(RowRun row) {
        return rows.contains(row);
    }

    /** Those that are still in it. */
    List<RowRun> players() {
        return rows.stream().filter(row -> !row.hasEnded()).toList();
    }

    boolean mustExchangeBytes() {
        return soundRows().size() > 1 && !soundRows().get(0).equals(exchangedWith);
    }

    /**
     * Finds out whether the first sound row and each of the others read each other's bytes. Returns the fork of any that
     * could not even write its own.
     */
    List<RowForks.Ended> exchangeBytes(RowForks forks, Interruption interruption) throws IOException {
        long start = System.nanoTime();
        List<RowRun> sound = soundRows();
        RowRun first = sound.get(0);
        Map<RowRun, Compatibility> found = new HashMap<>();
        try (TempFolder scratch = new TempFolder()) {
            Path firsts = scratch.path().resolve("first");
            Path others = scratch.path().resolve("other");
            for (RowRun row : sound) {
                ForkRecord.Failure failure = forks.writePool(row, row.equals(first) ? firsts : others);
                if (failure != null) {
                    return List.of(RowForks.Ended.failed(row, failure));
                }
                if (!row.equals(first)) {
                    // Each has been verified to read its own.
                    Compatibility both = Files.mismatch(firsts, others) < 0
                            ? Compatibility.WHOLE
                            : new Compatibility(forks.readPool(row, firsts), forks.readPool(first, others));
                    if (!both.equals(Compatibility.WHOLE) && interruption.explainsDeadFork()) {
                        return List.of();
                    }
                    found.put(row, both);
                    Files.delete(others);
                }
            }
        }
        bytes.clear();
        bytes.putAll(found);
        exchangedWith = first;
        spent = spent.plusNanos(System.nanoTime() - start);
        return List.of();
    }

    List<RowForks.Ended> playRound(RowForks forks) throws IOException {
        long start = System.nanoTime();
        List<RowForks.Ended> ended = forks.measure(players());
        Duration took = Duration.ofNanos(System.nanoTime() - start);
        spent = spent.plus(took);
        if (ended.stream().allMatch(each -> each.fork().failure() == null)) {
            longestRound = Collections.max(List.of(longestRound, took));
        }
        return ended;
    }

    /** Once its rows have their forks again. What was found stands until there is a new round, and what had ended stays ended. */
    void resumeFrom(Run earlier) {
        for (RowRun row : rows) {
            earlier.row(row.key()).map(Row::versusFirst).ifPresent(versus -> results.put(row.key(), versus));
        }
        if (rows.stream().map(RowRun::key).anyMatch(earlier.pending()::contains)) {
            planNext();
        } else {
            rows.forEach(row -> row.needs(0));
        }
    }

    /** Judges the rounds so far, and tells its rows how many forks they still need. Call it after each of its steps. */
    void planNext() {
        List<RowRun> sound = soundRows();
        boolean open = false;
        for (RowRun other : rows.subList(1, rows.size())) {
            // Where the first cannot be timed, the next stands in for it, but is itself left unsettled.
            RowRun first = sound.indexOf(other) > 0 ? sound.get(0) : rows.get(0);
            if (first.isOk() && other.isOk() && !mustExchangeBytes()) {
                VersusFirst versus =
                        judge.compare(first.side(everyRow), other.side(everyRow), requireNonNull(bytes.get(other)));
                results.put(other.key(), versus);
                open |= !SideBySide.isSettled(versus);
            } else if (first.hasRow() && other.hasRow() && !(first.isOk() && other.isOk())) {
                results.put(other.key(), judge.unmeasured(first.toRow(everyRow), other.toRow(everyRow)));
            }
        }
        int done = players().stream()
                .mapToInt(row -> row.data().forks().size())
                .min()
                .orElse(0);
        boolean inTime =
                spent.plus(longestRound).compareTo(limits.timePerVariant().multipliedBy(rows.size())) <= 0;
        int left = Math.max(mustExchangeBytes() ? 1 : 0, limits.left(done, open && inTime));
        rows.forEach(row -> row.needs(left));
    }

    /** The run with each of these rows set against the first. */
    Run addTo(Run run) {
        return run.withRows(run.rows().stream()
                .map(row -> {
                    VersusFirst versus = results.get(row.key());
                    return versus == null ? row : row.with(versus);
                })
                .toList());
    }

    /** Those that are not known to fail or to change a value. */
    private List<RowRun> soundRows() {
        return rows.stream().filter(row -> row.isOk() || !row.hasRow()).toList();
    }
}
