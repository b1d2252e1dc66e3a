package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.wirebench.GeneratedDocs;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.TimedRow;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Causes;
import org.wirebench.result.RunFolder;
import org.wirebench.result.Status;

/** Which of the 2015 article's findings hold follows from the reference runs. */
class Article2015DocTest {
    private static final long MILLISECOND = 1_000_000;
    private static final long PUBLISHED_BOUND_NS = 11_000;

    private final List<TimedRow> all = rowsOf("default");
    private final List<TimedRow> chronicleAndSbe = all.stream()
            .filter(row -> row.codec().matches(".*(wire|marshallable).*|sbe"))
            .toList();
    private final List<TimedRow> rivals =
            all.stream().filter(row -> !chronicleAndSbe.contains(row)).toList();
    private final Table findings =
            new Table(List.of(Table.Column.left("Published"), Table.Column.left("Here"), Table.Column.left("Holds")));

    @Test
    void theFindingsAreTheReferenceRuns() {
        sizes();
        bounded("Chronicle's formats and SBE stay under 11 µs at p99.999", "own", Article2015DocTest::own);
        bounded("The same, with the machine's stalls left in", "observed", row -> row.at(Percentile.P99_999));
        order();
        milliseconds(
                "Jackson, BSON, SnakeYAML, Boon and Externalizable take over 1 ms at p99.999", Article2015DocTest::own);
        milliseconds(
                "The same, with the queue at 10,000 messages a second (not published)", Article2015DocTest::response);
        queue();
        GeneratedDocs.check(Path.of("docs", "results.md"), "2015", findings.markdown());
    }

    private void sizes() {
        List<TimedRow> bySize = sorted(all, TimedRow::bytes);
        TimedRow smallest = bySize.get(0);
        TimedRow largest = bySize.get(bySize.size() - 1);
        add(
                "BytesMarshallable with stop bits is smallest, at 28 bytes, and Externalizable largest, at 197",
                smallest.codec() + " " + smallest.bytes() + ", " + largest.codec() + " " + largest.bytes(),
                smallest.codec().endsWith("stopbit") && largest.codec().startsWith("externalizable"));
    }

    private void bounded(String claim, String kind, ToLongFunction<TimedRow> ns) {
        List<TimedRow> rows = sorted(chronicleAndSbe, ns);
        TimedRow slowest = rows.get(rows.size() - 1);
        add(
                claim,
                kind + " p99.999 is from " + listed(List.of(rows.get(0)), ns) + " to " + listed(List.of(slowest), ns),
                ns.applyAsLong(slowest) < PUBLISHED_BOUND_NS);
    }

    private void order() {
        List<TimedRow> published = Stream.of("bytes-marshallable", "raw-wire", "binary-wire", "text-wire")
                .map(codec -> named(all, codec))
                .toList();
        ToLongFunction<TimedRow> ns = row -> row.row().own().service().at(Percentile.P99_9);
        add(
                "At p99.9 the order is BytesMarshallable 0.17 µs, RawWire 0.49, BinaryWire 1.57, TextWire 2.81",
                "own p99.9: " + listed(sorted(published, ns), ns),
                sorted(published, ns).equals(published));
    }

    private void milliseconds(String claim, ToLongFunction<TimedRow> ns) {
        long over =
                rivals.stream().filter(row -> ns.applyAsLong(row) > MILLISECOND).count();
        findings.add(List.of(
                claim,
                listed(sorted(rivals, ns), ns),
                over == rivals.size() ? "yes" : over == 0 ? "no" : "for " + over + " of " + rivals.size()));
    }

    private void queue() {
        Causes.WorstPause pause = named(rowsOf("rate-10k"), "jackson").figures().causes().worstPauses().stream()
                .filter(Causes.WorstPause::gc)
                .findFirst()
                .orElseThrow();
        add(
                "At 10,000 messages a second, Jackson's pause of 1.4 ms delays 14 or 15 messages, not one",
                "in the run at that rate, its longest pause, " + Numbers.duration(pause.lengthNs()) + ", delayed "
                        + pause.delayed(),
                pause.delayed() >= pause.lengthNs() / 100_000 - 1);
    }

    @Test
    void theReadmesFindingIsTrueOfEveryCoreCodec() {
        assertThat(all)
                .hasSize(21)
                .allSatisfy(row -> assertThat(response(row))
                        .as(row.codec())
                        .matches(ns -> row.figures().allocatedBytesPerOp() < 1 ? ns <= 10_000 : ns > MILLISECOND));
    }

    private void add(String claim, String here, boolean holds) {
        findings.add(List.of(claim, here, holds ? "yes" : "no"));
    }

    private static long own(TimedRow row) {
        return row.row().own().service().at(Percentile.P99_999);
    }

    private static long response(TimedRow row) {
        return row.queued().percentilesNs().at(Percentile.P99_999);
    }

    private static List<TimedRow> rowsOf(String run) {
        return Group.of(RunFolder.at(Path.of("results", "reference", run)).read())
                .get(0)
                .codecs(Status.OK);
    }

    private static TimedRow named(List<TimedRow> rows, String codec) {
        return rows.stream()
                .filter(row -> row.codec().equals(codec))
                .findFirst()
                .orElseThrow();
    }

    private static List<TimedRow> sorted(List<TimedRow> rows, ToLongFunction<TimedRow> by) {
        return rows.stream().sorted(Comparator.comparingLong(by)).toList();
    }

    private static String listed(List<TimedRow> rows, ToLongFunction<TimedRow> ns) {
        return rows.stream()
                .map(row -> row.codec() + " " + Numbers.duration(ns.applyAsLong(row)))
                .collect(Collectors.joining(", "));
    }
}
