package org.wirebench.fork;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.measure.Arrivals;
import org.wirebench.measure.ChainRecorder;
import org.wirebench.measure.GcCounts;
import org.wirebench.measure.HeapSetUp;
import org.wirebench.measure.JvmActivity;
import org.wirebench.measure.JvmWork;
import org.wirebench.measure.KernelWitness;
import org.wirebench.measure.LateLog;
import org.wirebench.measure.PacedRecorder;
import org.wirebench.measure.Recorder;
import org.wirebench.measure.WarmUp;
import org.wirebench.measure.Window;
import org.wirebench.measure.WitnessLog;
import org.wirebench.plan.Condition;

/** One thread's life in a timed fork: verify, tenure, warm up, keep each measured window, report. */
public final class MeasuringThread {
    // The share of a window that may be spent on the queue left at its end.
    private static final int DRAIN_ONE_IN = 4;

    // A turn begins with the caches full of another JVM's work.
    private static final long LEAD_IN_NS = 300_000;

    private final ForkJob job;
    private final long rate;
    private final int thread;
    private final long windowNs;

    private final Operation operation;
    private final LateLog late;
    private final WitnessLog witnessLog;
    private final Recorder recorder;
    private final List<Window> windows = new ArrayList<>();
    private final long knownGcFromNs;
    private final long knownGcToNs;
    private JvmActivity before = JvmActivity.now();
    private JvmActivity after = before;
    private GcCounts gcAtStart = GcCounts.NONE;
    private GcCounts gcMeasured = GcCounts.NONE;
    private boolean lateLogComplete = true;
    private @Nullable KernelWitness kernel;
    private @Nullable Thread witnessed;
    private long jvmCpuNs;
    private long threadCpuNs;
    private long warmNs;
    private Runnable sendOne = () -> {};

    public MeasuringThread(Subject subject, ForkJob job, int thread) throws Exception {
        this.job = job;
        this.thread = thread;
        rate = Objects.requireNonNullElse(job.key().rate(), 0L);
        windowNs = job.schedule().iterationNs();
        Files.deleteIfExists(job.lateLog(thread)); // A warm-up fork has the same folder.
        Files.deleteIfExists(job.witnessLog(thread));
        witnessLog = WitnessLog.forThread(subject.clock(), job.schedule().threads());
        late = LateLog.forWindow(windowNs, rate, job.schedule().threads());
        recorder = rate > 0
                ? new PacedRecorder(
                        subject.clock(),
                        late,
                        witnessLog,
                        Arrivals.parse(job.key().conditions().get(Condition.ARRIVALS))
                                .orElseThrow())
                : new ChainRecorder(subject.clock(), late, witnessLog);
        operation = subject.operation();
        job.setUpThread(thread);
        // Tenures the pool, or every young pause would copy it. It also leaves a mark of known time in the pause log.
        knownGcFromNs = System.nanoTime();
        System.gc();
        knownGcToNs = System.nanoTime();
        warmNs = knownGcToNs;
    }

    public Recorder recorder() {
        return recorder;
    }

    public Operation operation() {
        return operation;
    }

    /** Runs unpaced until the JVM has settled or the cap is reached, through the compiled code that is then measured. */
    public void warmUp(Step step) throws IOException {
        witnessThisThread();
        long deadlineNs =
                System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(job.schedule().settleMs());
        WarmUp warmUp = new WarmUp(JvmActivity.now());
        boolean settled = false;
        while (!settled && System.nanoTime() - deadlineNs < 0) {
            boolean allocates = runSlice(step);
            settled = warmUp.hasSettled(JvmActivity.now(), allocates);
        }
        recorder.harvest(thread);
    }

    private boolean runSlice(Step step) {
        long allocated = Recorder.allocatedBytes();
        long start = System.nanoTime();
        long operations = 0;
        while (System.nanoTime() - start < WarmUp.SLICE_NS) {
            recorder.rehearse(operations);
            // Close the window now and then. Code that has never seen one open is thrown away when it does.
            step.run(++operations % 512 != 0);
        }
        return Recorder.allocatedBytes() - allocated >= operations;
    }

    // JMH may hand an iteration to another thread.
    private void witnessThisThread() throws IOException {
        if (!Thread.currentThread().equals(witnessed)) {
            if (kernel != null) {
                kernel.close();
            }
            witnessed = Thread.currentThread();
            kernel = KernelWitness.forThisThread();
            witnessLog.askFromNowOn(kernel);
        }
    }

    public void beginIteration(boolean measured, Step step) throws IOException {
        witnessThisThread();
        if (!measured) {
            return;
        }
        if (!job.workload().cpus().isEmpty()) {
            Pinning.check(job.workload().cpus().get(thread));
        }
        if (windows.isEmpty()) {
            before = JvmActivity.now();
        }
        gcAtStart = GcCounts.now();
        if (!job.schedule().inTurns() || windows.isEmpty()) {
            countCpu(-1);
        }
        if (recorder instanceof PacedRecorder paced) {
            paced.pace(rate);
            // Not when the window ends: linking a lambda is slow, and the messages still queued would pay for it.
            sendOne = () -> step.run(true);
            // JMH's own work has left the caches cold, and a paced window has few messages to hide one in.
            step.run(false);
        }
        for (long start = System.nanoTime(); job.schedule().inTurns() && System.nanoTime() - start < LEAD_IN_NS; ) {
            step.run(false);
        }
    }

    public void endIteration(boolean measured, Step step) throws IOException {
        if (measured && recorder instanceof PacedRecorder paced) {
            paced.drain(windowNs / DRAIN_ONE_IN, sendOne);
        }
        GcCounts gcAtEnd = GcCounts.now();
        Window window = recorder.harvest(thread);
        after = JvmActivity.now();
        if (measured) {
            windows.add(window);
            if (!job.schedule().inTurns() || windows.size() == job.schedule().iterations()) {
                countCpu(1);
            }
            witnessLog.appendTo(job.witnessLog(thread), window);
            gcMeasured = gcMeasured.plus(gcAtEnd.since(gcAtStart));
            lateLogComplete &= !late.isFull();
            late.appendTo(job.lateLog(thread));
        } else {
            warmNs = System.nanoTime();
        }
    }

    /** A process's CPU time moves in steps as long as a turn, so turns count as one span, less JMH's work between them. */
    private void countCpu(int sign) {
        jvmCpuNs += sign * (JvmActivity.jvmCpuNs() - (job.schedule().inTurns() ? JvmActivity.mainThreadCpuNs() : 0));
        threadCpuNs += sign * JvmActivity.threadCpuNs();
    }

    public void finish() throws Exception {
        Verification verification = operation.finish(job.workload().weigh() && thread == 0);
        JvmWork background = new JvmWork(
                after.jitMs() - before.jitMs(),
                after.edenBytes(),
                after.hasSameEdenAs(before),
                gcMeasured,
                HeapSetUp.ofThisJvm());
        RecordAssembly.hand(
                job,
                thread,
                new RecordAssembly.ThreadPart(
                        verification,
                        windows,
                        lateLogComplete,
                        knownGcFromNs,
                        knownGcToNs,
                        warmNs - knownGcToNs,
                        background,
                        operation.poolSize(),
                        kernel != null,
                        jvmCpuNs,
                        threadCpuNs));
    }

    /** What is timed, and by which clock. The clock counts on the axis of {@code System.nanoTime()}. */
    public record Subject(Operation operation, LongSupplier clock) {}

    /** The benchmark's way of running one operation, timed if {@code measuring}. */
    public interface Step {
        void run(boolean measuring);
    }
}
