package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Turn;
import org.wirebench.plan.Percentile;
import org.wirebench.result.RoundRatio;
import org.wirebench.result.Row;
import org.wirebench.result.Status;
import org.wirebench.result.Verdict;
import org.wirebench.result.VersusFirst;

/** Judges a variant against the first of its contest: whether it is sound, then whether it reads its bytes, then its speed. */
public final class SideBySide {
    /** With no tolerance to judge by, a ratio is settled once it is known this closely. */
    private static final double CLOSE_ENOUGH = 0.03;

    /** A tail moves far more than a median from one JVM to the next, so it may be this many times as long. */
    private static final double TAIL_LIMIT = 2;

    private static final List<Percentile> TAILS = List.of(Percentile.P99_99, Percentile.P99_9, Percentile.P99);

    private final @Nullable Double tolerance;
    private final boolean mustReadFirst;
    private final int leastRounds;

    public SideBySide(@Nullable Double tolerance, boolean mustReadFirst, int leastRounds) {
        this.tolerance = tolerance;
        this.mustReadFirst = mustReadFirst;
        this.leastRounds = leastRounds;
    }

    /** Whether more rounds would add nothing. */
    public static boolean isSettled(VersusFirst versus) {
        return versus.verdict() != null
                ? versus.verdict() != Verdict.INCONCLUSIVE
                : Stream.of(versus.median(), versus.mean())
                        .allMatch(ratio -> ratio != null && ratio.isWithin(CLOSE_ENOUGH));
    }

    /** For two rows of which one or both have no sound figures. */
    public VersusFirst unmeasured(Row first, Row other) {
        Verdict verdict = tolerance == null ? null : first.status() == Status.OK ? Verdict.FAIL : Verdict.INCONCLUSIVE;
        Row unsound = other.status() == Status.OK ? first : other;
        return new VersusFirst(
                first.key().name(),
                0,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                verdict,
                verdict == null
                        ? null
                        : "It cannot be compared, because the status of "
                                + unsound.key().name() + " is "
                                + unsound.status().id() + ".");
    }

    /** For two sound rows, each with a fork for every round. */
    public VersusFirst compare(Side first, Side other, Compatibility bytes) {
        List<Histogram> firsts = first.own().byFork();
        List<Histogram> others = other.own().byFork();
        RoundRatio median = Rounds.ratio(first.turns(Turn::medianPs), other.turns(Turn::medianPs));
        RoundRatio mean = Rounds.ratio(first.turns(Turn::meanPs), other.turns(Turn::meanPs));
        RoundRatio total = byRound(firsts, others, Histogram::getMean);
        Percentile percentile = TAILS.stream()
                .filter(each -> Stream.concat(firsts.stream(), others.stream())
                        .allMatch(round -> round.getTotalCount() >= each.samplesNeeded()))
                .findFirst()
                .orElse(null);
        RoundRatio tail =
                percentile == null ? null : byRound(firsts, others, round -> (double) percentile.rawValueIn(round));
        Finding finding = null;
        if (mustReadFirst && bytes.readingFirst() != null) {
            finding =
                    new Finding(Verdict.FAIL, "It is incompatible: it cannot read the bytes of " + first.name() + ".");
        } else if (tolerance != null) {
            String slower = new BigDecimal(tolerance.toString())
                            .movePointRight(2)
                            .stripTrailingZeros()
                            .toPlainString() + "% slower than " + first.name();
            List<Finding> findings = new ArrayList<>(List.of(
                    new Finding(median.against(1 + tolerance), "median is over " + slower),
                    new Finding(mean.against(1 + tolerance), "mean is over " + slower),
                    new Finding(guard(total, 1 + tolerance), "own time in all is over " + slower)));
            if (tail != null) {
                findings.add(new Finding(
                        guard(tail, TAIL_LIMIT),
                        "own " + requireNonNull(percentile).label() + " is over twice that of " + first.name()));
            }
            Finding worst = Collections.max(findings, Comparator.comparing(Finding::verdict));
            finding = switch (firsts.size() < leastRounds ? Verdict.INCONCLUSIVE : worst.verdict()) {
                case PASS -> new Finding(Verdict.PASS, "It is less than " + slower + ".");
                case FAIL -> new Finding(Verdict.FAIL, "Its " + worst.words() + ".");
                case INCONCLUSIVE ->
                    new Finding(
                            Verdict.INCONCLUSIVE,
                            "These rounds do not settle whether its " + worst.words()
                                    + ". --thorough or -f gives more.");
            };
        }
        return new VersusFirst(
                first.name(),
                firsts.size(),
                median.ratio(),
                median.low(),
                median.high(),
                mean,
                total,
                tail,
                percentile == null ? null : percentile.key(),
                bytes.readingFirst() == null,
                bytes.beingReadByFirst() == null,
                Stream.concat(
                                misreading(other, first, bytes.readingFirst()),
                                misreading(first, other, bytes.beingReadByFirst()))
                        .toList(),
                finding == null ? null : finding.verdict(),
                finding == null ? null : finding.words());
    }

    /** For a figure that a few stalls move, and whose interval is therefore wide. It holds up a pass only if it seems to be over. */
    private static Verdict guard(RoundRatio ratio, double limit) {
        return ratio.ratio() <= limit ? Verdict.PASS : ratio.against(limit);
    }

    private static RoundRatio byRound(
            List<Histogram> firsts, List<Histogram> others, Function<Histogram, Double> figure) {
        return Rounds.ratio(
                firsts.stream().map(figure).map(List::of).toList(),
                others.stream().map(figure).map(List::of).toList());
    }

    private static Stream<String> misreading(Side reader, Side writer, @Nullable String how) {
        return Stream.ofNullable(how)
                .map(words -> reader.name() + " cannot read the bytes of " + writer.name() + ": " + words);
    }

    /** What was measured of one variant. */
    public record Side(String name, List<ForkRecord> forks, OwnFigures own) {
        List<List<Double>> turns(ToDoubleFunction<Turn> figure) {
            return forks.stream()
                    .map(fork ->
                            fork.turns().stream().mapToDouble(figure).boxed().toList())
                    .toList();
        }
    }

    private record Finding(Verdict verdict, String words) {}
}
