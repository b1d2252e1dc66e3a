package org.wirebench.report;

import java.util.List;
import java.util.stream.Collectors;
import org.wirebench.plan.RunSettings;
import org.wirebench.result.Environment;
import org.wirebench.result.Run;
import org.wirebench.result.ShardOrigin;

/** What a reader must know of a run before reading its figures. */
final class Heading {
    private Heading() {}

    static List<String> warnings(Run run) {
        return run.warnings().stream().map(warning -> "Warning: " + warning).toList();
    }

    static List<String> messages(Run run) {
        return run.settings().messages().stream()
                .map(message -> message.payload() + ": " + message.source())
                .toList();
    }

    static List<String> of(Run run) {
        Environment environment = run.environment();
        RunSettings settings = run.settings();
        String conditions = (settings.jdks().isEmpty() ? environment.jvm() : Text.series(settings.jdks())) + " on "
                + environment.cpu() + ", "
                + Numbers.counted(environment.cores(), "core") + "; heap " + settings.heap()
                + settings.heapByPayload().entrySet().stream()
                        .map(heap -> ", " + heap.getValue() + " for " + heap.getKey())
                        .collect(Collectors.joining())
                + (settings.liveSet() == null ? "" : ", live set " + settings.liveSet()) + "; "
                + Numbers.counted(settings.forks(), "fork") + " a row"
                + (run.rows().stream().anyMatch(row -> row.versusFirst() != null)
                        ? ", or one a round for those side by side"
                        : "")
                + (settings.threads() == 1 ? "" : ", " + settings.threads() + " threads each")
                + (settings.cpus().isEmpty()
                        ? ""
                        : "; pinned to CPU "
                                + Text.series(settings.cpus().stream()
                                        .map(String::valueOf)
                                        .toList()))
                + (settings.constant() ? "; one constant message" : "")
                + "; " + settings.preset() + " preset." + shards(run.shards());
        return run.complete()
                ? List.of(conditions)
                : List.of(conditions, "INCOMPLETE RUN: these are the figures of the forks that had finished.");
    }

    private static String shards(List<ShardOrigin> shards) {
        return shards.isEmpty()
                ? ""
                : shards.size() == 1
                        ? " Shard " + shards.get(0).index() + " of "
                                + shards.get(0).count() + "."
                        : " Merged from " + shards.size()
                                + " shards, each judged against its own floor; noop holds them all.";
    }
}
