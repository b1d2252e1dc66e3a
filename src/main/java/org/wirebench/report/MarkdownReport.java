package org.wirebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.plan.MessageOrigin;
import org.wirebench.result.Run;

/** A run as MarkdownWriter: in full for {@code results.md}, or in brief for a README. */
public final class MarkdownReport {

    private MarkdownReport() {}

    /** The whole of {@code results.md}. */
    public static String render(Run run) {
        MarkdownWriter page = new MarkdownWriter();
        page.heading(1, "Wirebench results");
        page.paragraph(Heading.of(run));
        page.paragraph(Heading.messages(run));
        page.bullets(Heading.warnings(run));
        for (Group group : Group.of(run)) {
            page.heading(2, group.title());
            LatencyTable latency = new LatencyTable(group, FigureColumns.full(group));
            page.table(latency.table());
            page.paragraph(latency.legend());
            page.bullets(Stream.concat(Outcomes.of(run, group).stream(), Cautions.of(run, group).stream())
                    .toList());
            VerdictSection.write(run, group, page);
            IntervalSection.write(group, page);
            CausesSection.write(group, page, false);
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
        MarkdownWriter page = new MarkdownWriter();
        for (Group group : Group.of(run)) {
            LatencyTable latency = new LatencyTable(group, FigureColumns.brief(group));
            List<String> line = new ArrayList<>(List.of(group.title() + "."));
            line.addAll(Heading.of(run));
            page.table(latency.table());
            line.addAll(latency.legend());
            page.paragraph(line);
            page.bullets(Outcomes.of(run, group));
        }
        page.bullets(Heading.warnings(run));
        return page.text();
    }
}
