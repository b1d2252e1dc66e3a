package org.wirebench.report;

import java.util.List;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.plan.MessageOrigin;
import org.wirebench.result.Run;

/** What a run's report says, in order. Each group opens with its table and its finding. */
public final class RunReport {
    private RunReport() {}

    /** The whole of {@code results.md}. */
    public static String markdown(Run run) {
        ReportWriter page = new MarkdownWriter();
        page.heading(1, "Wirebench results");
        return write(run, page, true);
    }

    /** For standard output. */
    public static String terminal(Run run, boolean whole) {
        return write(run, new TerminalWriter(), whole);
    }

    /** Short of {@code whole}, it keeps only those, and what a reader must not miss. */
    private static String write(Run run, ReportWriter page, boolean whole) {
        page.paragraph(Heading.of(run));
        page.paragraph(Heading.messages(run));
        page.bullets(Heading.warnings(run));
        for (Group group : Group.of(run)) {
            page.heading(2, group.title());
            SideBySideSection.write(group, page);
            LatencyTable latency = new LatencyTable(
                    group,
                    whole && !group.hasOwnFigures() ? FigureColumns.allObserved(group) : FigureColumns.main(group));
            page.table(latency.table());
            page.paragraph(latency.legend());
            page.paragraph(
                    group.timed().isEmpty() || group.codecCount() == 0
                            ? List.of()
                            : List.of(String.join(" ", new Summary(group).sentences())));
            page.bullets(Stream.of(
                            Outcomes.of(run, group),
                            OwnSection.missingWitnesses(group),
                            whole ? Cautions.of(run, group) : Cautions.warnings(group),
                            whole ? List.<String>of() : WorkSection.notes(group))
                    .flatMap(List::stream)
                    .toList());
            VerdictSection.write(run, group, page);
            if (whole) {
                OwnSection.write(group, page);
                IntervalSection.write(group, page);
                CausesSection.write(group, page);
                WorkSection.write(group, page);
                PublishedSection.write(group, page);
            }
        }
        if (whole) {
            for (MessageOrigin message : run.settings().messages()) {
                page.heading(2, "The message " + message.payload());
                page.code("Its shape:", message.shape());
                page.bullets(message.notes());
            }
            SizeSection.write(run, page);
            EnvironmentSection.write(run, page);
        }
        return page.text();
    }
}
