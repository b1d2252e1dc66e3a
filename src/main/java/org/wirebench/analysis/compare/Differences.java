package org.wirebench.analysis.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.wirebench.plan.MessageOrigin;
import org.wirebench.plan.RunSettings;
import org.wirebench.result.Environment;
import org.wirebench.result.Run;
import org.wirebench.result.Status;

/** What, besides the code, could make two runs differ. */
final class Differences {
    private static final double GIBIBYTE = 1 << 30;

    private Differences() {}

    static List<String> between(Run base, Run next) {
        List<String> sentences = new ArrayList<>();
        Map<String, String> after = facts(next);
        facts(base).forEach((name, before) -> {
            if (after.containsKey(name) && !before.equals(after.get(name))) {
                sentences.add(
                        "The runs differ in " + name + ": " + before + " in BASE, " + after.get(name) + " in NEW.");
            }
        });
        for (MessageOrigin before : base.settings().messages()) {
            next.settings()
                    .messages()
                    .forEach(message -> shapes(before, message).ifPresent(sentences::add));
        }
        flagsOnlyIn("BASE", base, next).ifPresent(sentences::add);
        flagsOnlyIn("NEW", next, base).ifPresent(sentences::add);
        sentences.addAll(doubts("BASE", base));
        sentences.addAll(doubts("NEW", next));
        return sentences;
    }

    private static Optional<String> shapes(MessageOrigin base, MessageOrigin next) {
        if (!base.payload().equals(next.payload()) || base.shape().equals(next.shape())) {
            return Optional.empty();
        }
        int line = Arrays.mismatch(base.shape().toArray(), next.shape().toArray());
        return Optional.of("The runs differ in the shape of " + base.payload() + ", first at: " + shapeLine(base, line)
                + " in BASE, " + shapeLine(next, line) + " in NEW.");
    }

    private static String shapeLine(MessageOrigin message, int line) {
        return line < message.shape().size() ? "'" + message.shape().get(line).strip() + "'" : "nothing";
    }

    private static Map<String, String> facts(Run run) {
        Environment environment = run.environment();
        RunSettings settings = run.settings();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("CPU", environment.cpu());
        facts.put("cores", Integer.toString(environment.cores()));
        facts.put("memory", String.format(Locale.ROOT, "%.1f GiB", environment.memoryBytes() / GIBIBYTE));
        facts.put("OS", environment.os());
        facts.put("JVM", environment.jvm());
        facts.put("Wirebench version", environment.wirebench());
        facts.put("seed", Long.toString(environment.seed()));
        facts.put("preset", settings.preset());
        facts.put("forks", Integer.toString(settings.forks()));
        facts.put("threads", Integer.toString(settings.threads()));
        facts.put("heap", settings.heap());
        settings.heapByPayload().forEach((payload, heap) -> facts.put("the heap for " + payload, heap));
        facts.put("--field", Objects.requireNonNullElse(settings.field(), "none"));
        facts.put("--fsync", settings.fsync() ? "on" : "off");
        facts.put("messages", settings.constant() ? "constant" : "varied");
        facts.put("live set", Objects.requireNonNullElse(settings.liveSet(), "none"));
        facts.put("pinning", settings.cpus().isEmpty() ? "none" : "CPU " + settings.cpus());
        environment.libraries().forEach((name, version) -> facts.put("the version of " + name, version));
        return facts;
    }

    private static Optional<String> flagsOnlyIn(String name, Run run, Run other) {
        List<String> flags = new ArrayList<>(run.environment().jvmFlags());
        flags.removeAll(other.environment().jvmFlags());
        return flags.isEmpty()
                ? Optional.empty()
                : Optional.of("JVM flags only in " + name + ": " + String.join(" ", flags));
    }

    private static List<String> doubts(String name, Run run) {
        List<String> doubts = new ArrayList<>();
        if (run.rows().stream()
                .anyMatch(row -> row.status() == Status.OK
                        && !row.key().isControl()
                        && row.footprint().maxBytes() == null)) {
            doubts.add(name + " has only the size of each sample, so the rest of the pool is not compared.");
        }
        run.warnings().forEach(warning -> doubts.add(name + ": " + warning));
        return doubts;
    }
}
