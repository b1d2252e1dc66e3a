package org.wirebench.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.Verdict;

/** Each codec's verdict and its reason, and which codecs of the group fit. Empty for a run with no budget. */
final class VerdictSection {
    private VerdictSection() {}

    static void write(Run run, Group group, ReportWriter page) {
        if (run.settings().budgets().isEmpty()) {
            return;
        }
        page.heading(3, title(run));
        page.bullets(OwnSection.highestRates(group));
        page.bullets(judged(group).stream()
                .map(row -> requireNonNull(row.verdict()) + " " + row.key().name() + ": " + row.verdictReason())
                .toList());
        page.paragraph(List.of(String.join(" ", summary(group))));
    }

    static List<String> sentences(Run run, Group group) {
        return run.settings().budgets().isEmpty()
                ? List.of()
                : Stream.of(List.of(title(run) + "."), summary(group), OwnSection.highestRates(group))
                        .flatMap(List::stream)
                        .toList();
    }

    private static String title(Run run) {
        return "Budget: " + String.join(", ", run.settings().budgets());
    }

    private static List<Row> judged(Group group) {
        return group.rows().stream()
                .filter(row -> row.verdict() != null)
                .sorted(Comparator.comparing(row -> requireNonNull(row.verdict())))
                .toList();
    }

    private static List<String> summary(Group group) {
        List<String> fit = codecs(group, Verdict.PASS);
        List<String> open = codecs(group, Verdict.INCONCLUSIVE);
        List<String> unmeasured = group.pending().stream()
                .filter(key -> !key.isControl()
                        && group.rows().stream().noneMatch(row -> row.key().equals(key)))
                .map(RowKey::codec)
                .toList();
        List<String> sentences = new ArrayList<>();
        if (fit.isEmpty()) {
            sentences.add(
                    open.isEmpty() && unmeasured.isEmpty()
                            ? "No codec fits the budget."
                            : "No codec is shown to fit the budget.");
        }
        name("Within the budget", fit, sentences);
        name("Inconclusive", open, sentences);
        name(
                "Of those, the codec's own tail fits, and only the machine's stalls are in doubt",
                group.rows().stream()
                        .filter(row -> Boolean.TRUE.equals(row.ownTailFits()))
                        .map(row -> row.key().name())
                        .toList(),
                sentences);
        name("Not measured", unmeasured, sentences);
        return sentences;
    }

    private static void name(String label, List<String> codecs, List<String> sentences) {
        if (!codecs.isEmpty()) {
            sentences.add(label + ": " + Text.series(codecs) + ".");
        }
    }

    private static List<String> codecs(Group group, Verdict verdict) {
        return group.rows().stream()
                .filter(row -> row.verdict() == verdict)
                .map(row -> row.key().name())
                .toList();
    }
}
