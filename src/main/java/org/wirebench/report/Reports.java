package org.wirebench.report;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.wirebench.analysis.Group;
import org.wirebench.codec.registry.Registry;
import org.wirebench.plan.RowKey;
import org.wirebench.result.ForkRecords;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.result.Timeline;

/** Every report of a run, made from its folder alone. */
public final class Reports {
    public static final String HTML_FILE = "report.html";

    private Reports() {}

    /** Each file's name and text. {@code run} is the folder's, or a replay of it. */
    public static Map<String, String> render(RunFolder folder, Run run) {
        var records = ForkRecords.readAll(folder);
        Map<RowKey, Trace> traces = new HashMap<>();
        List<Group> groups = Group.of(run);
        groups.forEach(group -> group.timed()
                .forEach(row -> traces.put(
                        row.row().key(),
                        Trace.of(Timeline.of(folder, records, row.row().key(), row.figures())))));
        Map<String, String> files = new LinkedHashMap<>();
        files.put(RunFolder.REPORT_FILE, RunReport.markdown(run));
        files.put(HTML_FILE, HtmlReport.render(run, traces));
        files.put("results.csv", CsvExport.render(run));
        files.put("github-benchmark.json", BenchmarkJson.render(run));
        for (Group group : groups) {
            String name =
                    group.equals(groups.get(0)) ? "" : group.conditions().slug().substring(Registry.NOOP.length());
            files.put("percentiles" + name.replaceAll("[^\\w-]", "-") + ".svg", SvgChart.render(run, group, traces));
        }
        return files;
    }

    /** Writes none of them unless all can be made. Returns their names. */
    public static Set<String> write(RunFolder folder, Run run, RunFolder target) throws IOException {
        Map<String, String> files = render(folder, run);
        for (Map.Entry<String, String> file : files.entrySet()) {
            target.write(file.getKey(), file.getValue());
        }
        return files.keySet();
    }
}
