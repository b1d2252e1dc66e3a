package org.wirebench.run;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Support;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.fork.CodecFailure;
import org.wirebench.fork.Facts;
import org.wirebench.fork.Op;
import org.wirebench.result.Figures;
import org.wirebench.result.Footprint;
import org.wirebench.result.Row;
import org.wirebench.result.RowData;
import org.wirebench.result.RowKey;
import org.wirebench.result.Status;
import org.wirebench.transport.Via;

/** One row on its way through a run: what it has so far, and what it still needs. */
final class RowRun {

    private static final int EXTRA_FORKS = 2;

    private final Plan plan;
    private final RowKey key;
    private final Timing timing;
    private Row.About about = new Row.About(null, List.of(), null);
    private final RowData data = new RowData();
    private final List<RunResult> jmhResults = new ArrayList<>();
    private Status status = Status.OK;
    private @Nullable String reason;
    private @Nullable Integer bytes;
    private Footprint footprint = Footprint.UNKNOWN;
    // The run is saved after every fork of any row, and a row's figures change only with its own and its control's.
    private @Nullable Figures figures;
    private int forksBehindFigures;

    RowRun(Plan plan, RowKey key, Timing timing) {
        this.plan = plan;
        this.key = key;
        this.timing = timing;
    }

    /** Asks the provider what it says of itself, and whether it can carry the payload. */
    RowRun introduce(CodecProvider provider, BoundPayload payload) throws IOException {
        try {
            about = new Row.About(provider.library(), provider.caveats(), null);
            Support support = payload.supportFor(provider);
            if (!(support instanceof Support.Supported<?> supported)) {
                return end(Status.UNSUPPORTED, ((Support.Unsupported) support).reason());
            }
            about = new Row.About(about.library(), about.caveats(), supported.traits());
            footprint = new Footprint(null, null, null, null, payload.generatedBytes(provider), null);
            return this;
        } catch (RuntimeException | LinkageError e) {
            return end(Status.FAILED, CodecFailure.of(e).getMessage());
        }
    }

    /** The codec, and whatever else tells this row from the others of its plan. */
    String label() {
        return key.codec()
                + (plan.payloads().size() > 1 ? " " + key.payload() : "")
                + (key.op().equals(Op.ROUNDTRIP.id()) ? "" : " " + key.op())
                + (key.via().equals(Via.MEMORY.id()) ? "" : " " + key.via())
                + (plan.collectors().size() > 1 ? " " + key.gc() : "")
                + (plan.load().rates().size() > 1 ? " " + key.rate() + "/s" : "");
    }

    RowKey key() {
        return key;
    }

    Timing timing() {
        return timing;
    }

    RowData data() {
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
        } else if (done < plan.forks()) {
            return plan.forks() - done;
        }
        // A row that ran slower than it was sized for makes up for it, unless the user fixed the forks.
        boolean mayAdd = done < plan.forks() + EXTRA_FORKS
                && !plan.jmh().options().getForkCount().hasValue();
        return mayAdd && secondsNeeded() > 0 ? 1 : 0;
    }

    /** The first fork is the pilot: it is short, and the others are stretched until the row has what it needs. */
    int nextIterations() {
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
        return Duration.ofNanos(
                Math.max(Timing.duration(timing.iterationTime()).toNanos(), data.measuredNs() / Math.max(1, windows)));
    }

    private double secondsNeeded() {
        return Stretch.secondsNeeded(
                data,
                key.rate(),
                new Stretch.Target(
                        timing.samplesWanted(), plan.capSeconds(), plan.jmh().threads(), timing.heapBytes()));
    }

    String nextTag() {
        return "fork-" + (data.forks().size() + 1);
    }

    void accept(ForkOutcome outcome) {
        if (outcome instanceof ForkOutcome.Finished finished) {
            Facts facts = finished.facts();
            Optional<String> mismatch = timing.jvm()
                    .mismatch(
                            Collector.byId(key.gc()),
                            finished.data().background().heap());
            if (mismatch.isPresent()) {
                end(Status.FAILED, mismatch.get());
                return;
            }
            data.add(finished.data(), finished.clock());
            Optional.ofNullable(finished.jmh()).ifPresent(jmhResults::add);
            bytes = facts.bytes();
            Library library = about.library();
            about = new Row.About(
                    library == null || facts.libraryVersion() == null
                            ? library
                            : new Library(library.name(), facts.libraryVersion()),
                    about.caveats(),
                    about.traits(),
                    facts.notes());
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
        } else {
            ForkOutcome.Failed failed = (ForkOutcome.Failed) outcome;
            end(failed.refusal() ? Status.UNSUPPORTED : Status.FAILED, failed.reason());
        }
    }

    Row toRow(List<RowRun> all) {
        RowData floor = all.stream()
                .filter(row -> !key.isControl() && row.key.equals(key.control()) && row.isMeasured())
                .map(RowRun::data)
                .findFirst()
                .orElse(null);
        int forks = data.forks().size() + (floor == null ? 0 : floor.forks().size());
        if (isMeasured() && forks != forksBehindFigures) {
            figures = data.figures(key, floor);
            forksBehindFigures = forks;
        }
        return new Row(key, status, reason, about, bytes, footprint, isMeasured() ? figures : null, null, null);
    }

    boolean isOk() {
        return isMeasured() && status == Status.OK;
    }

    boolean hasFailed() {
        return status == Status.FAILED;
    }

    private boolean hasEnded() {
        return status == Status.FAILED || status == Status.UNSUPPORTED;
    }

    RowRun end(Status how, @Nullable String why) {
        status = how;
        reason = why;
        return this;
    }
}
