package org.wirebench.report;

import org.wirebench.analysis.Group;
import org.wirebench.result.Run;

/** A run for standard output. */
public final class TerminalReport {
    private TerminalReport() {}

    /** The whole report, ending in a newline. */
    public static String render(Run run) {
        ReportWriter page = new TerminalWriter();
        page.paragraph(Heading.of(run));
        page.paragraph(Heading.messages(run));
        page.bullets(Heading.warnings(run));
        for (Group group : Group.of(run)) {
            page.heading(2, group.title());
            LatencyTable latency = new LatencyTable(group, FigureColumns.terminal(group));
            page.table(latency.table());
            page.paragraph(latency.legend());
            page.bullets(Outcomes.of(run, group));
            page.bullets(WorkSection.notes(group));
            page.bullets(Cautions.of(run, group));
            CausesSection.write(group, page, true);
            VerdictSection.write(run, group, page);
        }
        SizeSection.write(run, page);
        return page.text();
    }
}
