package org.wirebench.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.EncodableHistogram;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;
import org.wirebench.BadInputException;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Pause;
import org.wirebench.measure.Window;
import org.wirebench.plan.RowKey;
import org.wirebench.text.UnicodeText;

/**
 * A row's samples over time.
 *
 * @param forks each fork's intervals, in the order of the log, with their times
 * @param gcPauses all of them, or the few longest for a run that kept no others
 */
public record Timeline(List<List<Histogram>> forks, List<GcPause> gcPauses) {
    /** From the row's own among the run's fork records, or from its histogram files where the folder has no records. */
    public static Timeline of(RunFolder folder, List<ForkRecord> records, RowKey key, Figures figures) {
        List<ForkRecord> forks = ForkRecords.behind(key, figures, records);
        if (forks.size() < figures.forks().size()) {
            return read(folder, figures);
        }
        return new Timeline(
                forks.stream()
                        .map(fork ->
                                fork.windows().stream().map(Timeline::stamped).toList())
                        .toList(),
                forks.stream()
                        .flatMap(fork -> Stream.ofNullable(fork.pauses())
                                .flatMap(List::stream)
                                .filter(Pause::isGc)
                                .map(pause -> new GcPause(fork.epochMsAt(pause.startNs()), pause.lengthNs())))
                        .toList());
    }

    private static Histogram stamped(Window window) {
        Histogram interval = merge(List.of(window.histogram()));
        interval.setStartTimeStamp(window.startEpochMs());
        interval.setEndTimeStamp(window.startEpochMs() + (window.endNs() - window.startNs()) / 1_000_000);
        return interval;
    }

    private static Timeline read(RunFolder folder, Figures figures) {
        Path log = folder.inside(figures.histogramFile());
        Path file = log;
        try {
            List<Histogram> intervals = intervals(log);
            if (intervals.stream().mapToLong(Histogram::getTotalCount).sum() != figures.samples()) {
                throw new IOException("it does not hold the " + figures.samples() + " samples that run.json counts");
            }
            file = folder.inside(HistogramFiles.pausesName(figures.histogramFile()));
            return new Timeline(byFork(intervals, figures), Files.exists(file) ? pauses(file) : longestPauses(figures));
        } catch (IOException e) {
            throw BadInputException.cannot("read " + file, e, "A report needs the run's whole folder.");
        } catch (RuntimeException e) {
            throw new BadInputException(file + " is damaged. A report needs the run's whole folder.", e);
        }
    }

    public static Histogram merge(List<Histogram> intervals) {
        Histogram merged = new Histogram(3);
        intervals.forEach(merged::add);
        return merged;
    }

    /** The log has the forks one after another, and {@code run.json} says how many samples each has. */
    private static List<List<Histogram>> byFork(List<Histogram> intervals, Figures figures) {
        List<List<Histogram>> forks = new ArrayList<>();
        long left = 0;
        for (Histogram interval : intervals) {
            if (forks.isEmpty() || (left <= 0 && interval.getTotalCount() > 0)) {
                left = figures.forks().get(forks.size()).samples();
                forks.add(new ArrayList<>());
            }
            forks.get(forks.size() - 1).add(interval);
            left -= interval.getTotalCount();
        }
        return forks;
    }

    private static List<Histogram> intervals(Path log) throws IOException {
        List<Histogram> intervals = new ArrayList<>();
        byte[] text = (String.join("\n", lines(log)) + "\n").getBytes(UTF_8);
        try (HistogramLogReader reader = new HistogramLogReader(new ByteArrayInputStream(text))) {
            for (EncodableHistogram next = reader.nextIntervalHistogram();
                    next != null;
                    next = reader.nextIntervalHistogram()) {
                // A logged histogram has room for a day, and a long run has thousands of them.
                intervals.add(merge(List.of((Histogram) next)));
            }
        }
        return intervals;
    }

    private static List<GcPause> pauses(Path file) throws IOException {
        return lines(file).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .filter(cells -> Boolean.parseBoolean(cells[3]))
                .map(cells -> new GcPause(Long.parseLong(cells[1]), Long.parseLong(cells[2])))
                .toList();
    }

    private static List<GcPause> longestPauses(Figures figures) {
        return Stream.ofNullable(figures.causes())
                .flatMap(causes -> causes.worstPauses().stream())
                .filter(Causes.WorstPause::gc)
                .map(pause -> new GcPause(Instant.parse(pause.at()).toEpochMilli(), pause.lengthNs()))
                .toList();
    }

    private static List<String> lines(Path file) throws IOException {
        return UnicodeText.read(file).lines().filter(line -> !line.isBlank()).toList();
    }

    /** One pause of the collector's. */
    public record GcPause(long startEpochMs, long lengthNs) {}
}
