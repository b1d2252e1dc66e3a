package org.wirebench.jmh;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Control;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.infra.ThreadParams;
import org.openjdk.jmh.runner.IterationType;
import org.wirebench.fork.CodecFailure;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.MeasuringThread;
import org.wirebench.fork.Operation;
import org.wirebench.fork.Operations;
import org.wirebench.measure.Recorder;

/** JMH forks and drives the loop; every operation in it goes into a histogram. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls prepare().
public class Timed extends Labelled {

    private final MeasuringThread.Step step = this::step;
    private MeasuringThread trial;
    // The trial's, held here to save the loop a step to each.
    private Recorder recorder;
    private Operation operation;
    private int warmUps;

    @Setup(Level.Trial)
    public void prepare(ThreadParams thread) {
        try {
            ForkJob job = readJob();
            trial = new MeasuringThread(subject(job, thread.getThreadIndex()), job, thread.getThreadIndex());
            recorder = trial.recorder();
            operation = trial.operation();
        } catch (Throwable e) {
            throw CodecFailure.of(e);
        }
    }

    /** The self-test puts a load of its own here, and shares all the rest. */
    MeasuringThread.Subject subject(ForkJob job, int thread) throws Exception {
        return new MeasuringThread.Subject(Operations.prepare(job, thread), System::nanoTime);
    }

    @Setup(Level.Iteration)
    public void beginIteration(IterationParams iteration) throws IOException {
        // Not sooner: JMH sends each iteration's result through ObjectOutputStream, and its first use of that throws
        // away the compiled code of any codec that uses it too.
        if (iteration.getType() == IterationType.WARMUP && ++warmUps == iteration.getCount()) {
            trial.warmUp(step);
        }
        trial.beginIteration(iteration.getType() == IterationType.MEASUREMENT, step);
    }

    /** Back to back. With several threads JMH also calls this while it waits for the others; that is not recorded. */
    @Benchmark
    public Object latency(Control control) {
        return step(control.startMeasurement && !control.stopMeasurement);
    }

    /** At a fixed rate. The window stays open after JMH's loop has ended, until its queue is drained. */
    @Benchmark
    public Object paced(Control control) {
        return step(control.startMeasurement);
    }

    // Compiled on its own, so that the codec's code survives when JMH's loop is recompiled between iterations.
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public Object step(boolean measuring) {
        try {
            Recorder timer = recorder;
            timer.before(measuring);
            Object result = operation.run();
            timer.after();
            return result;
        } catch (Throwable e) {
            throw CodecFailure.of(e);
        }
    }

    @TearDown(Level.Iteration)
    public void endIteration(IterationParams iteration) throws IOException {
        trial.endIteration(iteration.getType() == IterationType.MEASUREMENT, step);
    }

    @TearDown(Level.Trial)
    public void report() {
        try {
            trial.finish();
        } catch (Throwable e) {
            throw CodecFailure.of(e);
        }
    }
}
