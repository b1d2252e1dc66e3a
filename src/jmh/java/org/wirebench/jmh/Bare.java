package org.wirebench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.ThreadParams;
import org.wirebench.fork.CodecFailure;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.Operation;
import org.wirebench.fork.Operations;

/** The same operation as {@link Timed} with no timer of ours, for JMH's own modes. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls prepare().
public class Bare extends Labelled {

    private Operation operation;

    @Setup
    public void prepare(ThreadParams thread) {

        try {
            ForkJob job = readJob();
            operation = Operations.prepare(job, thread.getThreadIndex());
            job.setUpThread(thread.getThreadIndex());
        } catch (Throwable e) {
            throw CodecFailure.of(e);
        }
        if (operation.loss() != null) {
            // JMH's table has no way to set a row apart.
            throw CodecFailure.of(new IllegalStateException(codec + " changes a value: " + operation.loss()));
        }
        System.gc();
    }

    @Benchmark
    public Object operation() throws Exception {
        return operation.run();
    }

    @TearDown
    public void finish() throws Exception {
        operation.finish(false);
    }
}
