package org.wirebench.report;

import java.util.List;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.plan.MessageOrigin;
import org.wirebench.result.Run;

/** A run in words and tables: whole for {@code results.md}, and without the longer sections for a terminal. */
public final class RunReport {
    private RunReport() {}

    public static String markdown(Run run) {
        ReportWriter page = new MarkdownWriter();
        page.heading(1, "Wirebench results");
        return write(run, page, true);
    }

    public static String terminal(Run run) {
        return write(run, new TerminalWriter(), false);
    }

    private static String write(Run run, ReportWriter page, boolean whole) {
        page.paragraph(Heading.of(run));
        page.paragraph(Heading.messages(run));
        page.bullets(Heading.warnings(run));
        for (Group group : Group.of(run)) {
            page.heading(2, group.title());
            LatencyTable latency =
                    new LatencyTable(group, whole ? FigureColumns.full(group) : FigureColumns.terminal(group));
            page.table(latency.table());
            page.paragraph(latency.legend());
            page.bullets(Stream.of(
                            Outcomes.of(run, group),
                            whole ? List.<String>of() : WorkSection.notes(group),
                            Cautions.of(run, group))
                    .flatMap(List::stream)
                    .toList());
            VerdictSection.write(run, group, page);
            if (whole) {
                IntervalSection.write(group, page);
            }
            CausesSection.write(group, page, !whole);
            if (whole) {
                WorkSection.write(group, page);
                PublishedSection.write(group, page);
            }
        }
        for (MessageOrigin message : whole ? run.settings().messages() : List.<MessageOrigin>of()) {
            page.heading(2, "The message " + message.payload());
            page.code("Its shape:", message.shape());
            page.bullets(message.notes());
        }
        SizeSection.write(run, page);
        if (whole) {
            EnvironmentSection.write(run, page);
        }
        return page.text();
    }
}
