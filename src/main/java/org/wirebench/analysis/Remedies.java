package org.wirebench.analysis;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.wirebench.result.Figures;
import org.wirebench.result.Run;

/** The run that would settle an inconclusive verdict, as flags sized from what the row has measured. */
final class Remedies {
    private static final double SAMPLE_MARGIN = 1.2;
    private static final int LEAST_FORKS = 3;
    private static final int LEAST_ITERATIONS = 4;
    private static final int MOST_ITERATIONS = 30;

    private final Run run;
    private final Figures figures;
    private final long heapBytes;

    Remedies(Run run, Figures figures, long heapBytes) {
        this.run = run;
        this.figures = figures;
        this.heapBytes = heapBytes;
    }

    String samples(long wanted) {
        double seconds = SAMPLE_MARGIN * seconds() * (double) wanted / (double) Math.max(1, figures.samples());
        return flags(forks(), seconds / forks());
    }

    String moreForks() {
        int done = figures.forks().size();
        return flags(done < LEAST_FORKS ? LEAST_FORKS : 3 * done, seconds() / Math.max(1, done));
    }

    /** A fork that allocates a whole heap has to collect, however large its young generation. */
    String collections() {
        double allocated = figures.allocatedBytesPerOp() * (double) figures.samples();
        return flags(forks(), seconds() * (double) heapBytes / allocated) + ", or use a smaller --heap";
    }

    String lessNoise() {
        if (!run.settings().cpus().isEmpty()) {
            return "use a quieter machine, with --cpu naming a core that the kernel keeps free (isolcpus)";
        }
        int threads = run.settings().threads();
        int first = Math.max(0, run.environment().cores() - threads);
        return "use a quieter machine and pin to an idle core, as in --cpu "
                + IntStream.range(first, first + threads)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(","));
    }

    private int forks() {
        return Math.max(LEAST_FORKS, figures.forks().size());
    }

    private double seconds() {
        return (double) figures.measuredNs() / 1e9 / run.settings().threads();
    }

    private static String flags(int forks, double secondsEach) {
        long iterationSeconds = Math.max(1, (long) Math.ceil(secondsEach / MOST_ITERATIONS));
        long iterations = Math.max(LEAST_ITERATIONS, (long) Math.ceil(secondsEach / (double) iterationSeconds));
        return "run with -f " + forks + " -i " + iterations + " -r " + iterationSeconds + "s";
    }
}
