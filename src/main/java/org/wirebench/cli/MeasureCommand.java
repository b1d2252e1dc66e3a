package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.wirebench.BadInputException;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.read.UserMessage;
import org.wirebench.plan.Budget;
import org.wirebench.plan.Experiment;
import org.wirebench.plan.Forecast;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.JmhFlags;
import org.wirebench.plan.MessageOrigin;
import org.wirebench.plan.Plan;
import org.wirebench.plan.Preset;
import org.wirebench.plan.Shard;
import org.wirebench.plan.Variant;
import org.wirebench.report.Reports;
import org.wirebench.report.RunReport;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.run.BareRun;
import org.wirebench.run.Interruption;
import org.wirebench.run.JmhLauncher;
import org.wirebench.run.JmhOutputs;
import org.wirebench.run.Resumption;
import org.wirebench.run.TimedRun;
import org.wirebench.run.VariantClasses;
import org.wirebench.run.host.Machine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The default command. */
@Command(
        name = "java -jar benchmarks.jar",
        description = "Measures the tail latency of serializers, garbage collection included.",
        subcommands = {
            ListCommand.class,
            ShowCommand.class,
            CheckCommand.class,
            ReportCommand.class,
            CompareCommand.class,
            MergeCommand.class,
            SelftestCommand.class,
            OverheadCommand.class,
            ConvertCommand.class,
            DocsCommand.class
        },
        versionProvider = MeasureCommand.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "JMH's flags keep their meaning, and override the preset: -f -wi -i -w -r -t -l -prof -rf -rff -jvm -jvmArgs",
            "-jvmArgsAppend and the rest; -h describes them. -bm avgt, thrpt or sample runs the bare operation in JMH.",
            "",
            "Exit codes: 0 fine, 1 a check failed, 2 bad usage or bad input, 3 inconclusive."
        })
final class MeasureCommand implements Callable<Integer> {
    static final List<String> PROGRAM = List.of("java", "-jar", "benchmarks.jar");

    @Mixin
    private Selection selection = new Selection();

    @Mixin
    private WorkOptions work = new WorkOptions();

    @Mixin
    private LoadOptions load = new LoadOptions();

    @Mixin
    private VariantOptions variants = new VariantOptions();

    @Option(
            names = "--budget",
            paramLabel = "EXPR",
            description =
                    "Judge each codec against a limit, such as 'p99.99<10us', 'max<2ms', 'bytes<=64' or 'alloc<=0'. Repeat it, or give a list.")
    private List<String> budgets = new ArrayList<>();

    @Option(
            names = "--quick",
            description = "A first look, in about a minute. The highest percentiles may be unresolved.")
    private boolean quick;

    @Option(names = "--thorough", description = "Ten forks and ten million samples a row.")
    private boolean thorough;

    @Option(names = "--constant", description = "Time the sample alone, not a pool of like messages.")
    private boolean constant;

    @Option(names = "--heap", paramLabel = "SIZE", description = "The forks' heap, such as 512m or 4g. Default: 1g.")
    private @Nullable String heap;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Measure only the I-th of N shares of the rows; 'merge' joins them.")
    private @Nullable String shard;

    @Mixin
    private FolderOptions folders = new FolderOptions();

    @Option(names = "--dry-run", description = "Say how many rows there are and how long they should take, and stop.")
    private boolean dryRun;

    @Option(
            names = "--verbose",
            scope = ScopeType.INHERIT,
            description = "Show the whole report, stack traces, and JMH's own output.")
    boolean verbose;

    @Option(names = "--help", usageHelp = true, scope = ScopeType.INHERIT, description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Spec
    private @Nullable CommandSpec spec;

    private List<String> commandLine = List.of();
    private JmhFlags jmh = new JmhFlags(List.of());

    /** Keeps JMH's flags, which JMH parses, and returns the arguments for picocli. */
    List<String> takeJmhFlags(List<String> args) {
        commandLine = Stream.concat(PROGRAM.stream(), args.stream()).toList();
        jmh = new JmhFlags(args);
        return jmh.others();
    }

    @Override
    public Integer call() throws IOException {
        if (!jmh.options().getBenchModes().isEmpty()) {
            folders.requireNone();
        }
        Resumption interrupted = folders.interrupted();
        if (interrupted != null && interrupted.run().complete()) {
            System.out.print(RunReport.terminal(interrupted.run(), verbose));
            System.err.println(folders.folder() + " is complete, so nothing was run.");
            return ExitCode.of(interrupted.run());
        }
        CommandLineOptions flags = jmh.options();
        for (String name : jmh.parameterNames()) {
            Collection<String> values = flags.getParameter(name).orElse(List.of());
            if (!work.addParameter(name, values)) {
                selection.addParameter(name, values);
            }
        }
        List<Path> baseline = variants.baseline();
        if (!baseline.isEmpty()) {
            chooseForBaseline(baseline, flags.getExcludes());
        }
        boolean unnamed = selection.isEmpty() && !work.hasSuite();
        if (unnamed) {
            load.shortList().ifPresent(ids -> selection.addParameter("codec", ids));
        }
        List<CodecProvider> providers = selection.providers(
                flags.getExcludes(), requireNonNull(spec).subcommands().keySet());
        if (answersJmhQuery(flags, providers)) {
            return ExitCode.OK;
        }
        ForkJvm ownJvm = ForkJvm.of(heap, flags, Machine.ownJvmFlags());
        List<Variant.Jdk> jdks = variants.jdks(ownJvm, flags);
        List<Experiment> experiments = work.experiments(selection, providers, flags.getExcludes());
        Plan plan = new Plan(
                experiments,
                work.work(experiments),
                selection.userMessage().map(MeasureCommand::origin).stream().toList(),
                preset(),
                constant,
                load.load(unnamed),
                Budget.parseAll(budgets),
                jdks.isEmpty() ? ownJvm : ownJvm.on(jdks.get(0)),
                jmh,
                selection.codecs().users(),
                variants.pairing(selection, experiments, jdks),
                shard == null ? null : Shard.parse(shard),
                commandLine);
        selection.requireMapperFor(jmh.threads());
        selection.userMessage().ifPresent(message -> System.err.println(message.describe()));
        if (interrupted != null) {
            interrupted.check(plan, new Machine(selection.codecs()));
        }

        if (dryRun) {
            experiments.stream()
                    .filter(experiment -> !plan.keys(experiment).isEmpty())
                    .map(plan::describe)
                    .forEach(System.out::println);
            System.out.println(Forecast.of(plan, interrupted == null ? Map.of() : interrupted.forksDone())
                    .describe());
            return ExitCode.OK;
        }

        try (Interruption interruption = new Interruption()) {
            return flags.getBenchModes().isEmpty() ? timed(plan, interruption, interrupted) : bare(plan);
        }
    }

    private void chooseForBaseline(List<Path> entries, List<String> excludes) throws IOException {
        try (CodecClassPath baseline = CodecClassPath.of(entries)) {
            if (selection.isEmpty()) {
                selection.addParameter("codec", BaselineCheck.ownCodecs(baseline, selection.codecs()));
            }
            BaselineCheck.requireSomethingToCompare(
                    baseline,
                    selection.codecs(),
                    selection.providers(excludes, List.of()),
                    selection.userMessage().map(UserMessage::payload).orElse(null));
        }
    }

    private int timed(Plan plan, Interruption interruption, @Nullable Resumption interrupted) throws IOException {
        Path folder = folders.folder();
        TimedRun timedRun;
        Run run;
        JmhOutputs outputs = new JmhOutputs(jmh.options());
        try (JmhLauncher launcher = outputs.launcher(jmh, verbose);
                VariantClasses classes = new VariantClasses(plan, selection.codecs());
                RunProgress progress = new RunProgress()) {
            timedRun = new TimedRun(
                    plan, classes, new Machine(selection.codecs()), launcher, outputs, progress, interruption);
            run = interrupted == null ? timedRun.measure(folder) : timedRun.resume(interrupted);
        }
        System.out.print(RunReport.terminal(run, verbose));
        timedRun.printProfiles(System.out);
        if (run.hasOnlyUnfitCodecs()) {
            System.err.println(
                    "wirebench: no codec carried the message whole. Choose others; --codec all tries every one.");
        }
        RunFolder saved = RunFolder.holding(folder);
        Reports.write(saved, saved.read(), saved);
        System.err.println("Saved in " + folder
                + (run.complete()
                        ? ". Its " + RunFolder.REPORT_FILE + " has the rest, and the charts are in " + Reports.HTML_FILE
                                + "."
                        : ". --resume with that folder finishes it."));
        return ExitCode.of(run);
    }

    private int bare(Plan plan) throws IOException {

        List<String> missing;
        try (JmhLauncher launcher = BareRun.launcher(plan);
                VariantClasses classes = new VariantClasses(plan, selection.codecs())) {
            missing = BareRun.measure(plan, classes, new Machine(selection.codecs()), launcher);
        }
        if (missing.isEmpty()) {
            return ExitCode.OK;
        }
        System.err.println("wirebench: no result for " + String.join(", ", missing) + ". JMH's output has the cause.");
        return ExitCode.CHECK_FAILED;
    }

    private boolean answersJmhQuery(CommandLineOptions flags, List<CodecProvider> providers) throws IOException {
        if (flags.shouldHelp()) {
            requireNonNull(spec).commandLine().usage(System.out);
            System.out.printf("%nJMH's flags:%n%n");
            flags.showHelp();
        } else if (flags.shouldList() || flags.shouldListWithParams()) {
            System.out.printf("Benchmarks:%n%s%n", Registry.NOOP);
            providers.forEach(provider -> System.out.println(provider.id()));
        } else if (flags.shouldListProfilers()) {
            flags.listProfilers();
        } else if (flags.shouldListResultFormats()) {
            flags.listResultFormats();
        } else {
            return false;
        }
        return true;
    }

    private Preset preset() {
        if (quick && thorough) {
            throw new BadInputException("--quick and --thorough exclude each other. Choose one.");
        }
        return quick ? Preset.QUICK : thorough ? Preset.THOROUGH : Preset.DEFAULT;
    }

    private static MessageOrigin origin(UserMessage message) {
        return new MessageOrigin(
                message.payload().id(), message.source(), message.shape(), message.notes(), message.leftOut());
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Wirebench " + Build.version()};
        }
    }
}
