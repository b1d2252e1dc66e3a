package org.wirebench.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.wirebench.BadInputException;
import org.wirebench.analysis.MergedForks;
import org.wirebench.analysis.OwnFigures;
import org.wirebench.analysis.RunAnalysis;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Arrivals;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Environment;
import org.wirebench.result.ForkRecords;
import org.wirebench.result.HistogramFiles;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.result.ShardOrigin;

/** Joins the folders of a plan's shards into the run folder of the whole plan. */
public final class ShardMerge {
    private static final Set<String> OF_THE_MACHINE =
            Set.of("cpu", "cores", "memoryBytes", "os", "commandLine", "clock");

    private final List<Part> parts;

    /** Refuses folders that are not different shards of one plan. */
    public ShardMerge(List<Path> folders) {
        List<Part> read = new ArrayList<>();
        for (Path path : folders) {
            RunFolder folder = RunFolder.holding(path);
            Part part = new Part(folder, folder.read());
            if (part.run.shards().size() != 1) {
                throw new BadInputException(
                        path + (part.run.shards().isEmpty() ? " was not measured with --shard" : " was merged already")
                                + ". Name the folders of the shards.");
            }
            read.forEach(part::requireFitWith);
            read.add(part);
        }
        parts = read.stream()
                .sorted(Comparator.comparingInt(part -> part.shard().index()))
                .toList();
    }

    /** The shards' own folders stay as they are. */
    public RunFolder writeTo(Path out) throws IOException {
        List<ForkRecord> records = new ArrayList<>();
        List<ShardOrigin> shards = new ArrayList<>();
        for (Part part : parts) {
            List<ForkRecord> counted = part.countedRecords();
            records.addAll(counted);
            ShardOrigin shard = part.shard();
            shards.add(new ShardOrigin(shard.index(), shard.count(), shard.digest(), shard.hardware(), counted.size()));
        }
        Run joined = join(shards, records);
        Map<RowKey, OwnFigures> own = RunAnalysis.ownFigures(joined, records);
        Run run = RunAnalysis.complete(
                joined, own, null, Arrivals.parse(joined.settings().arrivals()).orElseThrow());
        RunFolder folder = RunFolder.create(out);
        for (int i = 0; i < records.size(); i++) {
            ForkRecords.write(folder, i + 1, records.get(i));
        }
        for (Row row : run.rows()) {
            OwnFigures figures = own.get(row.key());
            if (figures != null) {
                HistogramFiles.write(folder, row.key(), RunAnalysis.recordsOf(row, records));
                HistogramFiles.writeOwn(folder, row.key(), figures.windows());
            }
        }
        folder.write(run);
        return folder;
    }

    private Run join(List<ShardOrigin> shards, List<ForkRecord> records) {
        Run first = parts.get(0).run;
        List<Row> rows = first.planned().stream()
                .flatMap(key -> row(key, records).stream())
                .toList();
        Set<RowKey> finished = rows.stream().map(Row::key).collect(Collectors.toCollection(HashSet::new));
        parts.forEach(part -> part.run.pending().forEach(finished::remove));
        return new Run(
                Run.FORMAT_VERSION,
                Collections.min(parts.stream().map(part -> part.run.startedAt()).toList()),
                parts.stream().mapToLong(part -> part.run.elapsedSeconds()).sum(),
                missingShards().isEmpty() && parts.stream().allMatch(part -> part.run.complete()),
                environment(),
                first.settings(),
                rows,
                first.planned().stream().filter(key -> !finished.contains(key)).toList(),
                warnings(),
                shards,
                first.planned());
    }

    private Optional<Row> row(RowKey key, List<ForkRecord> records) {
        List<Row> found = new ArrayList<>();
        for (Part part : parts) {
            part.run
                    .row(key)
                    .map(row -> hardware().size() > 1 && !key.isControl()
                            ? row.withNote("It ran on " + part.shard().hardware() + ".")
                            : row)
                    .ifPresent(found::add);
        }
        if (!key.isControl() || found.size() < 2) {
            return found.stream().findFirst();
        }
        // The control of every shard, as one row. One that failed anywhere must not be hidden by the others.
        Optional<Row> unsound =
                found.stream().filter(row -> row.figures() == null).findFirst();
        if (unsound.isPresent()) {
            return unsound;
        }
        MergedForks forks = new MergedForks();
        records.stream().filter(fork -> fork.key().equals(key)).forEach(forks::add);
        Row row = found.get(0);
        return Optional.of(Row.of(
                key, row.status(), row.reason(), row.about(), row.bytes(), row.footprint(), forks.figures(key, null)));
    }

    private Environment environment() {
        Environment first = parts.get(0).run.environment();
        return new Environment(
                first.wirebench(),
                parts.stream()
                        .map(part -> part.run.environment().cpu())
                        .distinct()
                        .collect(Collectors.joining(" and ")),
                first.cores(),
                first.memoryBytes(),
                first.os(),
                first.jvm(),
                first.jvmFlags(),
                first.libraries(),
                first.seed(),
                first.commandLineWithout("--shard"),
                first.clock());
    }

    private List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        List<String> missing = missingShards();
        if (!missing.isEmpty()) {
            warnings.add((missing.size() == 1 ? "Shard " : "Shards ") + String.join(", ", missing) + " of "
                    + parts.get(0).shard().count() + (missing.size() == 1 ? " is" : " are") + " missing.");
        }
        if (hardware().size() > 1) {
            warnings.add(
                    "The shards ran on different hardware, so a rank between rows of different shards may be the machines' doing: "
                            + parts.stream()
                                    .map(part -> "shard " + part.shard().index() + " on "
                                            + part.shard().hardware())
                                    .collect(Collectors.joining("; "))
                            + ".");
        }
        for (Part part : parts) {
            if (!part.run.complete()) {
                warnings.add("Shard " + part.shard().index() + " did not finish. --resume it, and merge again.");
            }
            part.run
                    .warnings()
                    .forEach(warning -> warnings.add("In shard " + part.shard().index() + ": " + warning));
        }
        return warnings;
    }

    private List<String> missingShards() {
        Set<Integer> present = parts.stream().map(part -> part.shard().index()).collect(Collectors.toSet());
        return IntStream.rangeClosed(1, parts.get(0).shard().count())
                .filter(index -> !present.contains(index))
                .mapToObj(Integer::toString)
                .toList();
    }

    private Set<String> hardware() {
        return parts.stream()
                .filter(part -> !part.run.rows().isEmpty())
                .map(part -> part.shard().hardware())
                .collect(Collectors.toSet());
    }

    private record Part(RunFolder folder, Run run) {
        ShardOrigin shard() {
            return run.shards().get(0);
        }

        List<ForkRecord> countedRecords() {
            List<ForkRecord> all = ForkRecords.readAll(folder);
            try {
                return run.rows().stream()
                        .flatMap(row -> RunAnalysis.recordsOf(row, all).stream())
                        .toList();
            } catch (BadInputException e) {
                throw new BadInputException(
                        "cannot merge " + folder.path()
                                + ", which lacks some of its fork records. Copy the whole folder, with its forks.",
                        e);
            }
        }

        void requireFitWith(Part other) {
            String both = "cannot merge " + other.folder.path() + " and " + folder.path();
            Differences.between(other.run.settings(), run.settings(), Set.of())
                    .or(() -> Differences.between(other.run.environment(), run.environment(), OF_THE_MACHINE))
                    .or(() -> Differences.between(
                                    other.shard(), shard(), Set.of("index", "digest", "hardware", "forks"))
                            .map(count -> "the shard " + count))
                    .or(() -> run.planned().equals(other.run.planned())
                            ? Optional.empty()
                            : Optional.of("their plans have other rows"))
                    .or(() -> shard().digest().equals(other.shard().digest())
                            ? Optional.empty()
                            : Optional.of("JMH's flags, your messages or your class path differ"))
                    .ifPresent(what -> {
                        throw new BadInputException(both + ", which have other settings: " + what
                                + ". Give every shard the same command and JDK.");
                    });
            Optional<String> doubled = run.rows().stream()
                    .map(Row::key)
                    .filter(key -> !key.isControl() && other.run.row(key).isPresent())
                    .map(RowKey::name)
                    .findFirst();
            if (doubled.isPresent() || shard().index() == other.shard().index()) {
                throw new BadInputException(both + ", which both hold " + doubled.orElse("shard " + shard().index())
                        + ". Name each shard once.");
            }
        }
    }
}
