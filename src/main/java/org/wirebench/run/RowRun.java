package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.wirebench.analysis.MergedForks;
import org.wirebench.analysis.OwnFigures;
import org.wirebench.analysis.SideBySide;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.Fit;
import org.wirebench.fork.CodecFailure;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.ForkRecord;
import org.wirebench.fork.Verification;
import org.wirebench.measure.HeapSetUp;
import org.wirebench.plan.Collector;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Experiment;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.ForkTiming;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RowKey;
import org.wirebench.plan.Variant;
import org.wirebench.result.Figures;
import org.wirebench.result.Footprint;
import org.wirebench.result.HistogramFiles;
import org.wirebench.result.Row;
import org.wirebench.result.RunFolder;
import org.wirebench.result.Status;
import org.wirebench.run.host.Host;

/** One row on its way through a run: what it has so far, and what it still needs. */
final class RowRun {

    private static final int EXTRA_FORKS = 2;

    private final Plan plan;
    private final RowKey key;
    private final ForkTiming timing;
    private final int forks;
    private Row.About about = new Row.About(null, List.of(), null, List.of());
    private final MergedForks data = new MergedForks();
    private final List<RunResult> jmhResults = new ArrayList<>();
    private Status status = Status.OK;
    private @Nullable String reason;
    private @Nullable Integer bytes;
    private Footprint footprint = Footprint.UNKNOWN;
    // The run is saved after every fork of any row, and a row's figures change only with its own and its control's.
    private @Nullable Figures figures;
    private @Nullable OwnFigures own;
    private int forksBehindFigures;
    private int controlForksBehindFigures;
    private boolean ownSaved;
    // Set by its contest.
    private int roundsLeft;

    private RowRun(Plan plan, RowKey key, ForkTiming timing) {
        this.plan = plan;
        this.key = key;
        this.timing = timing;
        forks = plan.forks();
    }

    /** A plan's rows, collector by collector. Those that cannot run are ended before any fork is spent on them. */
    static List<RowRun> allOf(Plan plan, VariantClasses classes, Host host, long memoryBytes) throws IOException {
        Map<List<String>, Optional<String>> lacking = new HashMap<>();
        Map<String, List<RowRun>> byCollector = new LinkedHashMap<>();
        for (Experiment experiment : plan.experiments()) {
            for (RowKey key : plan.keys(experiment)) {
                RowRun row = new RowRun(plan, key, plan.timing(experiment.payload(), key));
                Optional<String> missing = classes.whyMissing(key);
                if (missing.isPresent()) {
                    row.end(Status.FAILED, missing.get());
                } else if (!key.isControl()) {
                    row.introduce(classes.of(key));
                }
                ForkJvm jvm = plan.jvm().on(plan.pairing().variantOf(key).jdk());
                lacking.computeIfAbsent(
                                List.of(jvm.executable(), key.gc()),
                                unused -> host.lacks(jvm, Collector.byId(key.gc())))
                        .or(() -> plan.obstacle(experiment, key, memoryBytes))
                        .ifPresent(why -> row.end(Status.UNSUPPORTED, why));
                byCollector.computeIfAbsent(key.gc(), gc -> new ArrayList<>()).add(row);
            }
        }
        return byCollector.values().stream().flatMap(List::stream).toList();
    }

    /** The same codec under the conditions of a plan that tries one rate. */
    RowRun pacedBy(Plan paced) {
        Experiment experiment = paced.experiments().stream()
                .filter(each -> each.payload().id().equals(key.payload()))
                .findFirst()
                .orElseThrow();
        RowKey pacedKey = paced.allKeys().stream()
                .filter(each -> each.with(Condition.RATE, null)
                        .with(Condition.ARRIVALS, null)
                        .equals(key))
                .findFirst()
                .orElseThrow();
        return new RowRun(paced, pacedKey, paced.timing(experiment.payload(), pacedKey));
    }

    /** Asks the provider what it says of itself, and whether it can carry the payload. */
    private void introduce(RunClasses classes) throws IOException {
        CodecProvider provider = classes.codecs().registry().find(key.codec()).orElse(null);
        if (provider == null) {
            end(Status.UNSUPPORTED, "--baseline has no codec of this id");
            return;
        }
        BoundPayload payload = classes.of(key.payload());
        try {
            about = new Row.About(provider.library(), provider.caveats(), null, List.of());
            Fit<?> fit = payload.fit(provider);
            about = new Row.About(
                    about.library(),
                    fit.manner() == Fit.Manner.AS_DESCRIBED ? about.caveats() : List.of(),
                    fit.support().traits(),
                    List.of(),
                    fit.approachOf(provider));
            footprint = new Footprint(null, null, null, null, payload.generatedBytes(provider), null);
        } catch (UnsupportedShapeException e) {
            end(Status.UNSUPPORTED, e.getMessage());
        } catch (RuntimeException | LinkageError e) {
            end(Status.FAILED, CodecFailure.of(e).getMessage());
        }
    }

    RowKey key() {
        return key;
    }

    ForkTiming timing() {
        return timing;
    }

    MergedForks data() {
        return data;
    }

    List<RunResult> jmhResults() {
        return jmhResults;
    }

    /** Whether it has figures that may be shown. */
    boolean isMeasured() {
        return !hasEnded() && !data.forks().isEmpty();
    }

    /** Whether there is anything to say about it yet. */
    boolean hasRow() {
        return hasEnded() || isMeasured();
    }

    int forksLeft() {
        int done = data.forks().size();
        if (hasEnded()) {
            return 0;
        } else if (timing.isInTurns()) {
            return roundsLeft;
        } else if (done < forks) {
            return forks - done;
        }
        // A row that ran slower than it was sized for makes up for it, unless the user fixed the forks.
        boolean mayAdd = done < forks + EXTRA_FORKS
                && !plan.jmh().options().getForkCount().hasValue();
        return mayAdd && secondsNeeded() > 0 ? 1 : 0;
    }

    void needs(int rounds) {
        roundsLeft = rounds;
    }

    /** The first fork is the pilot: it is short, and the others are stretched until the row has what it needs. */
    int nextIterations() {
        if (timing.isInTurns()) {
            return timing.iterations();
        }
        return (int) Math.max(
                timing.iterations(),
                Math.ceil(secondsNeeded()
                        / Math.max(1, forksLeft())
                        / ((double) iterationTime().toNanos() / 1e9)));
    }

    /** An iteration ends only between two operations, so slow ones make it longer than was planned. */
    Duration iterationTime() {
        long windows =
                data.forks().stream().mapToLong(fork -> fork.windows().size()).sum();
        return timing.isInTurns()
                ? timing.iterationTime()
                : Duration.ofNanos(
                        Math.max(timing.iterationTime().toNanos(), data.measuredNs() / Math.max(1, windows)));
    }

    private double secondsNeeded() {
        return TimeNeeded.secondsNeeded(
                data,
                key.rate(),
                new TimeNeeded.Target(
                        timing.samplesWanted(), plan.capSeconds(), plan.jmh().threads(), timing.heapBytes()));
    }

    /** What the next fork is to do. */
    ForkJob.Schedule nextSchedule() {
        int iterations = nextIterations();
        return new ForkJob.Schedule(
                key.rate() == null ? "Timed.latency" : "Timed.paced",
                plan.jmh().threads(),
                timing.warmUpIterations(),
                timing.warmUpTime().toNanos(),
                plan.warmUpCapMs(),
                iterations,
                timing.iterationTime().toNanos(),
                timing.allowedTime(key, iterations).toNanos(),
                timing.isInTurns());
    }

    /** {@code scores} are JMH's own, which a fork from before the run was resumed no longer has. */
    void accept(ForkRecord fork, List<RunResult> scores) {
        ForkRecord.Failure failure = fork.failure();
        if (failure != null) {
            end(failure.refusal() ? Status.UNSUPPORTED : Status.FAILED, failure.reason());
            return;
        }
        Verification facts = fork.verification();
        HeapSetUp heap = fork.background().heap();
        Optional<String> mismatch =
                timing.jvm().mismatch(Collector.byId(key.gc()), heap.maxBytes(), heap.collectorFlag());
        if (mismatch.isPresent()) {
            end(Status.FAILED, mismatch.get());
            return;
        }
        data.add(fork);
        jmhResults.addAll(scores);
        bytes = facts.bytes();
        Library library = about.library();
        about = new Row.About(
                library == null || facts.libraryVersion() == null
                        ? library
                        : new Library(library.name(), facts.libraryVersion()),
                about.caveats(),
                about.traits(),
                facts.notes(),
                about.approach());
        if (facts.zlibBytes() != null) {
            footprint = new Footprint(
                    Math.round(1000 * facts.meanBytes()) / 1000.0,
                    facts.maxBytes(),
                    facts.zlibBytes(),
                    facts.retainedBytes(),
                    footprint.generatedCodeBytes(),
                    facts.sampleHex());
        }
        if (facts.loss() != null) {
            status = Status.LOSSY;
            reason = facts.loss();
        }
    }

    /** For a row that is measured. */
    SideBySide.Side side(List<RowRun> all) {
        toRow(all);
        return new SideBySide.Side(key.name(), data.forks(), requireNonNull(own));
    }

    Row toRow(List<RowRun> all) {
        MergedForks floor = all.stream()
                .filter(row -> !key.isControl() && row.key.equals(key.control()) && row.isMeasured())
                .map(RowRun::data)
                .findFirst()
                .orElse(null);
        List<ForkRecord> control = key.isControl() ? data.forks() : floor == null ? List.of() : floor.forks();
        // While it has forks to run, the next of them will bring the control's news along.
        if (isMeasured()
                && (data.forks().size() != forksBehindFigures
                        || (control.size() != controlForksBehindFigures && forksLeft() == 0))) {
            figures = data.figures(key, floor);
            own = new OwnFigures(data.forks(), control);
            ownSaved = false;
            forksBehindFigures = data.forks().size();
            controlForksBehindFigures = control.size();
        }
        Row row = Row.of(key, status, reason, about, bytes, footprint, isMeasured() ? figures : null);
        Variant.Jdk jdk = plan.pairing().variantOf(key).jdk();
        return jdk == null || !isMeasured() ? row : row.withNote("It ran on " + jdk.description() + ".");
    }

    /** As of the last {@link #toRow}. */
    static Map<RowKey, OwnFigures> ownFigures(List<RowRun> rows) {
        return rows.stream()
                .filter(RowRun::isMeasured)
                .collect(Collectors.toMap(RowRun::key, row -> requireNonNull(row.own)));
    }

    void saveOwnTimes(RunFolder folder) throws IOException {
        if (isMeasured() && own != null && !ownSaved) {
            HistogramFiles.writeOwn(folder, key, own.windows());
            ownSaved = true;
        }
    }

    void failAs(RowRun trial) {
        end(Status.FAILED, "at " + trial.key.rate() + " messages a second, " + trial.reason);
    }

    boolean isOk() {
        return isMeasured() && status == Status.OK;
    }

    boolean hasFailed() {
        return status == Status.FAILED;
    }

    boolean hasEnded() {
        return status == Status.FAILED || status == Status.UNSUPPORTED;
    }

    private void end(Status how, @Nullable String why) {
        status = how;
        reason = why;
    }
}
