package org.wirebench.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogWriter;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Pause;
import org.wirebench.measure.Window;
import org.wirebench.plan.RowKey;

/** A row's interval log and percentile file, in HdrHistogram's own formats, and its pauses. Values are nanoseconds. */
public final class HistogramFiles {
    private static final double NS_PER_MS = 1e6;

    private HistogramFiles() {}

    /** What a row calls its fork of this index. */
    public static String forkName(int index) {
        return "fork-" + (index + 1);
    }

    public static String logName(RowKey key) {
        return "histograms/" + key.slug() + ".hlog";
    }

    static String pausesName(String logName) {
        return logName.replaceFirst("\\.hlog$", "") + ".pauses.csv";
    }

    public static void write(RunFolder folder, RowKey key, List<ForkRecord> forks) throws IOException {
        writeLogs(
                folder,
                "histograms/" + key.slug(),
                forks.stream().map(ForkRecord::windows).toList());
        if (forks.stream()
                .anyMatch(fork -> fork.pauses() != null && !fork.pauses().isEmpty())) {
            folder.write(pausesName(logName(key)), pauses(forks));
        }
    }

    /** The row's own times, fork by fork, beside its observed ones. */
    public static void writeOwn(RunFolder folder, RowKey key, List<List<Window>> forks) throws IOException {
        writeLogs(folder, "histograms/" + key.slug() + ".own", forks);
    }

    private static void writeLogs(RunFolder folder, String name, List<List<Window>> forks) throws IOException {
        folder.write(name + ".hlog", printed(out -> printLog(forks, out)));
        folder.write(
                name + ".hgrm",
                printed(out -> Window.merge(forks.stream().flatMap(List::stream).toList(), Window::histogram)
                        .outputPercentileDistribution(out, 1.0)));
    }

    public static void delete(RunFolder folder, RowKey key) throws IOException {
        for (String ending : List.of(".hlog", ".hgrm", ".own.hlog", ".own.hgrm", ".pauses.csv")) {
            Files.deleteIfExists(folder.path().resolve("histograms/" + key.slug() + ending));
        }
    }

    private static String pauses(List<ForkRecord> forks) {
        StringBuilder csv = new StringBuilder("fork,startEpochMs,lengthNs,gc,cause\n");
        for (int index = 0; index < forks.size(); index++) {
            ForkRecord fork = forks.get(index);
            for (Pause pause : Objects.requireNonNullElse(fork.pauses(), List.<Pause>of())) {
                csv.append(forkName(index) + "," + fork.epochMsAt(pause.startNs()) + "," + pause.lengthNs() + ","
                        + pause.isGc() + "," + pause.operation() + "\n");
            }
        }
        return csv.toString();
    }

    private static void printLog(List<List<Window>> forks, PrintStream out) {
        HistogramLogWriter log = new HistogramLogWriter(out);
        log.outputLogFormatVersion();
        log.outputComment("Values are nanoseconds, Interval_Max is milliseconds, times are seconds since the epoch.");
        log.outputStartTime(forks.get(0).get(0).startEpochMs());
        log.outputLegend();
        for (int index = 0; index < forks.size(); index++) {
            log.outputComment(forkName(index)); // Not as a tag: HdrHistogram's own tools skip tagged intervals.
            for (Window window : forks.get(index)) {
                Histogram histogram = window.histogram();

                double start = (double) window.startEpochMs() / 1e3;
                log.outputIntervalHistogram(start, start + (double) window.lengthNs() / 1e9, histogram, NS_PER_MS);
            }
        }
    }

    private static String printed(Consumer<PrintStream> printer) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PrintStream out = new PrintStream(bytes, false, UTF_8)) {
            printer.accept(out);
        }
        return bytes.toString(UTF_8);
    }
}
