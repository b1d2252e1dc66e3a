package org.wirebench.report;

import static java.util.Objects.requireNonNull;

import java.util.StringJoiner;
import org.wirebench.plan.Percentile;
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
                for (Percentile percentile : Percentile.values()) {
                    Long ns = row.at(percentile);
                    if (ns != null) {
                        entries.add(entry(name + percentile.label(), "ns", ns));
                    }
                }
                entries.add(
                        entry(name + "size", "bytes", requireNonNull(row.row().bytes())));
                Integer largest = row.row().footprint().maxBytes();
                if (largest != null) {
                    entries.add(entry(name + "largest size", "bytes", largest));
                }
                // Whole bytes, or a codec that makes no garbage would seem to swing by hundreds of percent.
                entries.add(
                        entry(name + "allocation", "B/op", (long) row.figures().allocatedBytesPerOp()));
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
