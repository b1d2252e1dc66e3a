package org.wirebench.fork;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.wirebench.plan.OperationSettings;
import org.wirebench.plan.RowKey;

/**
 * All that a fork is told, in one file.
 *
 * @param rows one, except under {@code -bm}, where a single JMH run takes them in turn
 * @param row which of them this fork times
 * @param folder private to this job: for its file, the fork's logs and its record
 */
public record ForkJob(List<RowKey> rows, int row, Workload workload, Jvm jvm, Schedule schedule, Path folder) {
    /** The system property that names the job's file. */
    public static final String PROPERTY = "wirebench.job";

    public static ForkJob read(Path file) throws IOException {
        return RecordFiles.open(file).read("", ForkJob.class);
    }

    public void write() throws IOException {
        Files.write(file(), RecordFiles.write(this));
    }

    public RowKey key() {
        return rows.get(row);
    }

    public ForkJob forRow(int index) {
        return new ForkJob(rows, index, workload, jvm, schedule, folder);
    }

    public Path file() {
        return folder.resolve("job");
    }

    public Path recordFile() {
        return folder.resolve("record");
    }

    /** The encoded messages that a {@link ByteExchange} writes or reads. */
    public Path poolBytes() {
        return folder.resolve("pool");
    }

    public Path pauseLog() {
        return folder.resolve("safepoints.log");
    }

    /** Where a thread's late messages are. */
    public Path lateLog(int thread) {
        return folder.resolve(thread + ".late");
    }

    Path witnessLog(int thread) {
        return folder.resolve(thread + ".witnessed");
    }

    /** Where the pauses of a thread's echo peer are, if it has one. */
    Path peerPauseLog(int thread) {
        return folder.resolve(thread + ".peer.log");
    }

    /** Fills the heap and pins the calling thread, as far as either was asked for. */
    public void setUpThread(int thread) {
        LiveSet.keep(workload.liveSetBytes());
        if (!workload.cpus().isEmpty()) {
            Pinning.pinTo(workload.cpus().get(thread));
        }
    }

    /**
     * What is sent, and beside what.
     *
     * @param storedPayloads the folder that holds a user's messages
     * @param constant time the sample alone
     * @param cpus one for each thread to be pinned to, or none
     * @param weigh find the sizes that every fork of a row would find alike
     */
    public record Workload(
            Path storedPayloads,
            boolean constant,
            OperationSettings operation,
            long liveSetBytes,
            List<Integer> cpus,
            boolean weigh) {
        /** A built-in payload, with no option. */
        public static final Workload USUAL =
                new Workload(Path.of("none"), false, OperationSettings.USUAL, 0, List.of(), false);
    }

    /** The JVM to start. {@code classPath} is the whole of it, Wirebench included. */
    public record Jvm(String executable, List<String> flags, List<Path> classPath) {}

    /**
     * What JMH is to run.
     *
     * @param benchmark a method in {@code org.wirebench.jmh}
     * @param settleMs how long to wait for the JVM to settle, on top of JMH's own warm-up
     * @param allowedNs after this long the fork is killed; 0 for never
     * @param inTurns whether each iteration is a turn in a contest; waiting for one does not count towards {@code allowedNs}
     */
    public record Schedule(
            String benchmark,
            int threads,
            int warmUps,
            long warmUpNs,
            long settleMs,
            int iterations,
            long iterationNs,
            long allowedNs,
            boolean inTurns) {}
}
