package org.wirebench.jmh;

import java.nio.file.Files;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.wirebench.fork.ByteExchange;
import org.wirebench.fork.CodecFailure;
import org.wirebench.fork.ForkJob;

/** The forks that find out whether variants read each other's bytes. JMH only starts them: the work is in the set-up. */
@State(Scope.Thread)
public class Exchange extends Labelled {
    @Setup
    public void exchange() {
        try {
            ForkJob job = readJob();
            if (Files.exists(job.poolBytes())) {
                ByteExchange.read(job);
            } else {
                ByteExchange.write(job);
            }
        } catch (Throwable e) {
            throw CodecFailure.of(e);
        }
    }

    @Benchmark
    public String done() {
        return codec;
    }
}
