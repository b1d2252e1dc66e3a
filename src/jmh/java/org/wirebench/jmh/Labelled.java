package org.wirebench.jmh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.wirebench.fork.ForkJob;

/** JMH names a result, and a profiler's files, after its parameters. So they label the row, and the job's file says all else. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters.
public abstract class Labelled {
    @Param("noop")
    public String codec;

    @Param("six-field")
    public String payload;

    @Param("roundtrip")
    public String op;

    @Param("memory")
    public String via;

    final ForkJob readJob() throws IOException {
        ForkJob job = ForkJob.read(Path.of(System.getProperty(ForkJob.PROPERTY)));
        return job.forRow(job.rows().stream()
                .map(row -> List.of(row.name(), row.payload(), row.op(), row.via()))
                .toList()
                .indexOf(List.of(codec, payload, op, via)));
    }
}
