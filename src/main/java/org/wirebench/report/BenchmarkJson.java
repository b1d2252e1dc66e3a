package org.wirebench.report;

import java.util.StringJoiner;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.TimedRow;
import org.wirebench.result.Run;
import org.wirebench.result.Status;

/** What github-action-benchmark reads as {@code customSmallerIsBetter}: the resolved figures of each correct codec. */
final class BenchmarkJson {
    private BenchmarkJson() {}

    static String render(Run run) {
        StringJoiner entries = new StringJoiner(",\n", "[\n", "\n]\n").setEmptyValue("[]\n");
        for (Group group : Group.of(run)) {
            for (TimedRow row : group.codecs(Status.OK)) {
                String name = row.codec() + " (" + group.title() + ") ";
                FigureColumns.history().forEach((figure, column) -> {
                    // Whole numbers, or a codec that makes no garbage would seem to swing by hundreds of percent.
                    if (column.value().apply(row.row()) instanceof Number value) {
                        entries.add(entry(
                                name + figure,
                                column.isTime() ? "ns" : column.equals(FigureColumns.ALLOCATION) ? "B/op" : "bytes",
                                value.longValue()));
                    }
                });
            }
        }
        return entries.toString();
    }

    // That action pastes these into a script.
    private static String entry(String name, String unit, long value) {
        return "  "
                + ScriptJson.of(ScriptJson.MAPPER
                        .createObjectNode()
                        .put("name", name)
                        .put("unit", unit)
                        .put("value", value));
    }
}
