package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.BadInputException;
import org.wirebench.fork.ForkRecord;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Environment;
import org.wirebench.result.ForkRecords;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.run.host.Host;

/** An interrupted run, which may be finished only as it was begun: forks from two set-ups must not be merged. */
public final class Resumption {
    // What the kernel keeps for itself, and so the total that it reports, varies from boot to boot.
    private static final int MEMORY_DRIFT_ONE_IN = 100;

    private final RunFolder folder;
    private final Run run;
    private final List<ForkRecord> forks;
    private final int savedForks;

    public Resumption(Path path) {
        folder = RunFolder.at(
                Files.isRegularFile(path) ? requireNonNull(path.toAbsolutePath().getParent()) : path);
        run = folder.read();

        // Before its command line is trusted, since that can name a JVM and a class path.
        if (!run.complete() && !RunFingerprint.readFrom(folder).machine().equals(RunFingerprint.thisMachine())) {
            throw refusal("on another machine");
        }
        List<ForkRecord> saved = run.complete() ? List.of() : ForkRecords.readAll(folder);
        savedForks = saved.size();
        forks = withoutUnfinishedRound(saved, run);
        if (!run.complete()
                && forks.size()
                        < run.rows().stream()
                                .flatMap(row -> Stream.ofNullable(row.figures()))
                                .mapToInt(figures -> figures.forks().size())
                                .sum()) {
            throw new BadInputException(
                    "cannot resume " + folder.path()
                            + ", which lacks the records of its forks. If an earlier Wirebench began it, finish it with that one.");
        }
    }

    public Run run() {
        return run;
    }

    public RunFolder folder() {
        return folder;
    }

    /** A row that has ended needs none of its forks. */
    public Map<RowKey, Integer> forksDone() {
        Map<RowKey, Integer> done = new HashMap<>();
        forks.forEach(fork -> done.merge(fork.key(), 1, Integer::sum));
        run.rows().stream().filter(row -> row.figures() == null).forEach(row -> done.put(row.key(), Integer.MAX_VALUE));
        return done;
    }

    /** Refuses a plan, or a machine, that differs from the run's. */
    public void check(Plan plan, Host host) throws IOException {
        Environment now = host.describe(plan);
        boolean sameMemory = Math.abs(now.memoryBytes() - run.environment().memoryBytes())
                <= now.memoryBytes() / MEMORY_DRIFT_ONE_IN;
        Differences.between(
                        run.environment(),
                        now,
                        sameMemory ? Set.of("commandLine", "clock", "memoryBytes") : Set.of("commandLine", "clock"))
                .ifPresent(what -> {
                    throw refusal("on another machine or JVM: " + what);
                });
        Set<RowKey> keys = Stream.concat(run.rows().stream().map(Row::key), run.pending().stream())
                .collect(Collectors.toSet());
        if (!keys.equals(Set.copyOf(plan.keys()))) {
            throw refusal("with other settings: it has other rows");
        }
        Optional<String> settings = Differences.between(run.settings(), plan.settings(), Set.of());
        Optional<String> rest = Differences.between(RunFingerprint.readFrom(folder), RunFingerprint.of(plan), Set.of());
        settings.or(() -> rest).ifPresent(what -> {
            throw refusal("with other settings: " + what);
        });
    }

    /** It was read without JMH's lock, so the run may have been alive then. */
    void requireUnchanged() {
        if (!RunFingerprint.isIn(folder) || ForkRecords.count(folder) != savedForks) {
            throw new BadInputException(
                    folder.path() + " was still being measured a moment ago. Give --resume again once that has ended.");
        }
    }

    List<ForkRecord> forks() {
        return forks;
    }

    private BadInputException refusal(String how) {
        return new BadInputException("cannot resume " + folder.path() + ", which was begun " + how
                + ". Give --resume alone, where the run was begun, or start a new run.");
    }

    /** A round counts only once run.json does, since the run may have died between saving two of its forks. */
    private static List<ForkRecord> withoutUnfinishedRound(List<ForkRecord> saved, Run run) {
        List<ForkRecord> kept = new ArrayList<>(saved);
        while (!kept.isEmpty() && !kept.get(kept.size() - 1).turns().isEmpty()) {
            RowKey key = kept.get(kept.size() - 1).key();
            int counted = run.row(key)
                    .map(row -> row.figures() == null
                            ? Integer.MAX_VALUE
                            : row.figures().forks().size())
                    .orElse(0);
            if (kept.stream().filter(fork -> fork.key().equals(key)).count() <= counted) {
                break;
            }
            kept.remove(kept.size() - 1);
        }
        return kept;
    }
}
