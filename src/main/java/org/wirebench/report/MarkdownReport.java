package org.wirebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.wirebench.plan.MessageOrigin;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Run;

/** A run as Markdown: in full for {@code results.md}, or in brief for a README. */
public final class MarkdownReport {
    private static final List<Metric> BRIEF = List.of(
            Metric.BYTES,
            Metric.at(Percentile.P50),
            Metric.at(Percentile.P99_9),
            Metric.at(Percentile.P99_99),
            Metric.at(Percentile.P99_999),
            Metric.MAX);

    private MarkdownReport() {}

    /** The whole of {@code results.md}. */
    public static String render(Run run) {
        Markdown page = new Markdown();
        page.heading(1, "Wirebench results");
        page.paragraph(Heading.of(run));
        page.paragraph(Heading.messages(run));
        page.bullets(Heading.warnings(run));
        for (Group group : Group.of(run)) {
            page.heading(2, group.title());
            LatencyTable latency = new LatencyTable(
                    group,
                    Metric.latencyAnd(group, Metric.GC_COUNT, Metric.GC_TOTAL, Metric.GC_LONGEST, Metric.SAMPLES));
            if (!group.timed().isEmpty()) {
                page.table(latency.table());
                page.paragraph(latency.legend());
            }
            page.bullets(Stream.concat(Outcomes.of(run, group).stream(), Findings.of(run, group).stream())
                    .toList());
            VerdictSection.write(run, group, page);
            IntervalSection.write(group, page);
            CausesSection.write(group, page);
            WorkSection.write(group, page);
            PublishedSection.write(group, page);
        }
        for (MessageOrigin message : run.settings().messages()) {
            page.heading(2, "The message " + message.payload());
            page.code("Its shape:", message.shape());
            page.bullets(message.notes());
        }
        SizeSection.write(run, page);
        EnvironmentSection.write(run, page);
        return page.text();
    }

    /** For each group, a compact table and one line of conditions and legend. It has no heading of its own. */
    public static String headline(Run run) {
        Markdown page = new Markdown();
        for (Group group : Group.of(run)) {
            List<Metric> metrics = new ArrayList<>(BRIEF);
            metrics.addAll(Metric.queueing(group));
            metrics.add(Metric.ALLOCATION);
            LatencyTable latency = new LatencyTable(group, metrics);
            List<String> line = new ArrayList<>(List.of(group.title() + "."));
            line.addAll(Heading.of(run));
            if (!group.timed().isEmpty()) {
                page.table(latency.table());
                line.addAll(latency.legend());
            }
            page.paragraph(line);
            page.bullets(Outcomes.of(run, group));
        }
        page.bullets(Heading.warnings(run));
        return page.text();
    }
}
