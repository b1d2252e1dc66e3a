package org.wirebench.report;

import java.util.ArrayList;
import java.util.List;
import org.wirebench.analysis.Group;
import org.wirebench.result.Run;

/** The README's table. */
final class Headline {
    private Headline() {}

    /** For each group, a compact table and one line of conditions and legend. It has no heading of its own. */
    static String of(Run run) {
        MarkdownWriter page = new MarkdownWriter();
        for (Group group : Group.of(run)) {
            LatencyTable latency = new LatencyTable(group, FigureColumns.main(group));
            List<String> line = new ArrayList<>(List.of(group.title() + "."));
            line.addAll(Heading.of(run));
            page.table(latency.table());
            line.addAll(latency.legend());
            page.paragraph(group.timed().isEmpty() ? List.of() : new Summary(group).sentences());
            page.paragraph(line);
            page.bullets(Outcomes.of(run, group));
        }
        page.bullets(Heading.warnings(run));
        return page.text();
    }
}
