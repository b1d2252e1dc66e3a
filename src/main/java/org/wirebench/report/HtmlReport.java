package org.wirebench.report;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Environment;
import org.wirebench.result.Run;

/** {@code report.html}: one file, with its data, its scripts and Apache ECharts inside. */
final class HtmlReport {
    private static final List<String> SCRIPTS =
            List.of("common.js", "charts.js", "percentiles.js", "table.js", "page.js");

    private HtmlReport() {}

    static String render(Run run, Map<RowKey, Trace> traces) {
        Environment environment = run.environment();
        return Templates.fill(
                "report.html",
                Map.of(
                        "conditions",
                                printable(Stream.concat(Heading.of(run).stream(), Heading.messages(run).stream())
                                        .toList()),
                        "warnings", printable(Heading.warnings(run)),
                        "environment", printable(EnvironmentSection.facts(run)),
                        "libraries",
                                Text.printable(new TreeMap<>(environment.libraries())
                                        .entrySet().stream()
                                                .map(library -> library.getKey() + " " + library.getValue())
                                                .collect(Collectors.joining(", "))),
                        "command", Text.printable(EnvironmentSection.shellLine(environment.commandLineWithoutOut())),
                        "flags", Text.printable(EnvironmentSection.shellLine(environment.jvmFlags())),
                        "style", Templates.resource("report.css"),
                        "data", ScriptJson.of(PageData.of(run, traces)),
                        "charting", Templates.resource("echarts.common.min.js"),
                        "script", SCRIPTS.stream().map(Templates::resource).collect(Collectors.joining("\n"))));
    }

    private static List<String> printable(List<String> lines) {
        return lines.stream().map(Text::printable).toList();
    }
}
