package org.wirebench.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.result.Environment;
import org.wirebench.result.Run;

/** What someone would need to repeat a run. */
final class EnvironmentSection {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");
    private static final double GIBIBYTE = 1 << 30;

    private EnvironmentSection() {}

    static void write(Run run, ReportWriter page) {
        Environment environment = run.environment();
        page.heading(2, "Environment");
        page.bullets(facts(run));
        Table libraries = new Table(List.of(Table.Column.left("library"), Table.Column.left("version")));
        new TreeMap<>(environment.libraries()).forEach((name, version) -> libraries.add(List.of(name, version)));
        page.table(libraries);
        page.code("Command line:", List.of(shellLine(environment.commandLineWithoutOut())));
        page.code("Flags of every fork, apart from the collector:", List.of(shellLine(environment.jvmFlags())));
    }

    static List<String> facts(Run run) {
        Environment environment = run.environment();
        return List.of(
                "Wirebench " + environment.wirebench() + ", seed " + environment.seed(),
                "Started " + run.startedAt() + ", ran for " + Numbers.clock(run.elapsedSeconds()),
                "CPU: " + environment.cpu() + ", " + Numbers.counted(environment.cores(), "core"),
                String.format(Locale.ROOT, "Memory: %.1f GiB", environment.memoryBytes() / GIBIBYTE),
                "OS: " + environment.os(),
                "JVM: " + environment.jvm() + asForksSawIt(run));
    }

    private static String asForksSawIt(Run run) {
        List<String> heaps = run.rows().stream()
                .flatMap(row -> Stream.ofNullable(row.figures()))
                .flatMap(figures -> figures.forks().stream())
                .filter(fork -> fork.heapBytes() != null)
                .map(fork -> Numbers.grouped(requireNonNull(fork.heapBytes()) >> 20) + " MiB with " + fork.collector())
                .distinct()
                .toList();
        return heaps.isEmpty() ? "" : ". The forks saw a heap of " + Text.series(heaps);
    }

    // Quoted for a POSIX shell, so that a pasted line means what it meant.
    static String shellLine(List<String> words) {
        return words.stream().map(EnvironmentSection::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        if (PLAIN_WORD.matcher(word).matches()) {
            return word;
        }
        // A report shows no control character, so those are spelt out.
        return "'"
                + CONTROL.matcher(word.replace("'", "'\\''"))
                        .replaceAll(found -> Matcher.quoteReplacement(String.format(
                                Locale.ROOT, "'$'\\x%02x''", (int) found.group().charAt(0))))
                + "'";
    }
}
