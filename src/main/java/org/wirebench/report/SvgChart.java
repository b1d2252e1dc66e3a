package org.wirebench.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.analysis.TimedRow;
import org.wirebench.plan.Percentile;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Run;
import org.wirebench.result.Status;

/** One group's latency by percentile, as a picture with no script, for a README. */
final class SvgChart {
    /** Okabe and Ito's colours, with a darker yellow. */
    private static final List<String> COLOURS =
            List.of("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#8C7A00");

    private static final double LEFT = 60;
    private static final double RIGHT = 650;
    private static final double TOP = 70;
    private static final double BOTTOM = 390;
    private static final double LABEL_HEIGHT = 15;
    private static final double LAST_NINE = 5;

    private final Map<RowKey, Trace> traces;
    private final int lowestPower;
    private final int highestPower;

    private SvgChart(List<TimedRow> rows, Map<RowKey, Trace> traces) {
        this.traces = traces;
        LongSummaryStatistics range = rows.stream()
                .flatMap(row -> curve(row).stream())
                .mapToLong(ns -> Math.max(1, ns))
                .summaryStatistics();
        lowestPower = range.getCount() == 0 ? 1 : (int) Math.log10((double) range.getMin());
        highestPower = range.getCount() == 0 ? 6 : (int) Math.log10((double) range.getMax()) + 1;
    }

    static String render(Run run, Group group, Map<RowKey, Trace> traces) {
        Function<Stream<TimedRow>, List<TimedRow>> drawable = rows -> rows.filter(row -> !row.figures()
                                .isSaturated()
                        && !requireNonNull(traces.get(row.row().key())).curve().isEmpty())
                .toList();
        List<TimedRow> codecs = drawable.apply(group.codecs(Status.OK).stream());
        List<TimedRow> floor = drawable.apply(group.floor().stream());
        SvgChart chart =
                new SvgChart(Stream.concat(codecs.stream(), floor.stream()).toList(), traces);

        List<String> featured = new Ranking(group).featured();
        List<TimedRow> others =
                codecs.stream().filter(row -> !featured.contains(row.codec())).toList();
        List<TimedRow> labelled = Stream.concat(
                        codecs.stream().filter(row -> featured.contains(row.codec())), floor.stream())
                .toList();
        return Templates.fill(
                "percentiles.svg",
                Map.of(
                        "title", Text.printable(group.title()),
                        "note", note(group, codecs.size(), others.size()),
                        "doubts",
                                Text.printable((run.complete() ? "" : "INCOMPLETE RUN. ")
                                        + new Summary(group).noise().orElse("")),
                        "rows",
                                IntStream.rangeClosed(chart.lowestPower, chart.highestPower)
                                        .mapToObj(power -> (long) Math.pow(10, power))
                                        .map(ns -> Map.of(
                                                "y",
                                                number(chart.y(ns)),
                                                "label",
                                                Numbers.duration(ns).replaceFirst("\\.0+", "")))
                                        .toList(),
                        "columns",
                                Arrays.stream(Percentile.values())
                                        .map(percentile -> Map.of(
                                                "x",
                                                number(x(-Math.log10(percentile.tail()))),
                                                "label",
                                                percentile.label()))
                                        .toList(),
                        "floor",
                                floor.stream()
                                        .map(row -> chart.points(row) + " " + number(chart.endX(row)) + "," + BOTTOM
                                                + " " + LEFT + "," + BOTTOM)
                                        .toList(),
                        "others", others.stream().map(chart::points).toList(),
                        "lines", chart.lines(labelled, featured)));
    }

    private static String note(Group group, int drawn, int grey) {
        if (drawn == 0) {
            return "No correct codec kept up and has enough samples for a percentile.";
        }
        long missing = group.codecCount() - drawn;
        return "Observed latency by percentile. Lower is better."
                + (grey == 0 ? "" : " Grey: " + Numbers.counted(grey, "other codec") + ".")
                + (missing == 0 ? "" : " Not drawn: " + Numbers.counted(missing, "codec") + "; the table says why.");
    }

    /** Each label is as near its line's end as the labels below it allow. */
    private List<Map<String, String>> lines(List<TimedRow> rows, List<String> featured) {
        List<TimedRow> upwards = rows.stream()
                .sorted(Comparator.comparingDouble(this::endY).reversed())
                .toList();
        List<Map<String, String>> lines = new ArrayList<>();
        double labelY = Double.MAX_VALUE;
        for (TimedRow row : upwards) {
            labelY = Math.max(
                    TOP + LABEL_HEIGHT * (upwards.size() - 1 - lines.size()),
                    Math.min(endY(row), labelY - LABEL_HEIGHT));
            boolean control = row.row().key().isControl();
            lines.add(Map.of(
                    "points",
                    points(row),
                    "colour",
                    control ? "#8A929B" : COLOURS.get(featured.indexOf(row.codec())),
                    "label",
                    control ? "the floor (noop)" : Text.printable(row.codec()),
                    "end",
                    number(endX(row)) + "," + number(endY(row)),
                    "y",
                    number(labelY)));
        }
        return lines;
    }

    private String points(TimedRow row) {
        List<Long> curve = curve(row);
        return IntStream.range(0, curve.size())
                .mapToObj(i -> number(x(Trace.NINES.get(i))) + "," + number(y(curve.get(i))))
                .collect(Collectors.joining(" "));
    }

    private double endX(TimedRow row) {
        return x(Trace.NINES.get(curve(row).size() - 1));
    }

    private double endY(TimedRow row) {
        return y(curve(row).get(curve(row).size() - 1));
    }

    private List<Long> curve(TimedRow row) {
        return requireNonNull(traces.get(row.row().key())).curve();
    }

    private static double x(double nines) {
        return LEFT + (RIGHT - LEFT) * (nines - Trace.NINES.get(0)) / (LAST_NINE - Trace.NINES.get(0));
    }

    private double y(long ns) {
        return BOTTOM
                - (BOTTOM - TOP) * (Math.log10((double) Math.max(1, ns)) - lowestPower) / (highestPower - lowestPower);
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
