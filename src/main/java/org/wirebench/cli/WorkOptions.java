package org.wirebench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.message.KeyField;
import org.wirebench.message.Payloads;
import org.wirebench.plan.Experiment;
import org.wirebench.plan.Op;
import org.wirebench.plan.OperationSettings;
import org.wirebench.plan.Suite;
import org.wirebench.transport.Via;
import picocli.CommandLine.Option;

/** The options that say what is done to a message, and where its bytes go. */
final class WorkOptions {
    @Option(
            names = "--op",
            split = ",",
            paramLabel = "OP",
            description = "What to time: roundtrip, encode, decode, read-one, encode-prebuilt. Default: roundtrip.")
    private List<String> ops = new ArrayList<>();

    @Option(
            names = "--field",
            paramLabel = "NAME",
            description = "The field that read-one reads. Default: field_1, or the first single value.")
    private @Nullable String field;

    @Option(
            names = "--via",
            split = ",",
            paramLabel = "VIA",
            description = "Where a round trip's bytes go: memory, file, tcp, zeromq. Default: memory.")
    private List<String> vias = new ArrayList<>();

    @Option(names = "--fsync", description = "With --via file, force each write to disk.")
    private boolean fsync;

    @Option(
            names = "--file-dir",
            paramLabel = "DIR",
            description = "With --via file, where to write. Default: the temporary folder.")
    private @Nullable Path fileFolder;

    @Option(
            names = "--suite",
            split = ",",
            paramLabel = "NAME",
            description = "Repeat a published comparison: field-count, value-types, zero-copy, large-struct.")
    private List<String> suites = new ArrayList<>();

    boolean hasSuite() {
        return !suites.isEmpty();
    }

    /** Takes JMH's way of saying the same, {@code -p op=a,b} and {@code -p via=a,b}; false for another parameter. */
    boolean addParameter(String name, Collection<String> values) {
        return switch (name) {
            case "op" -> ops.addAll(values);
            case "via" -> vias.addAll(values);
            default -> false;
        };
    }

    List<Experiment> experiments(Selection selection, List<CodecProvider> providers, List<String> excludes) {
        List<Experiment> experiments = hasSuite()
                ? ofSuites(selection, providers, excludes)
                : Experiment.all(
                        selection.payloads(),
                        chosen(ops, Op::byId, List.of(Op.ROUNDTRIP)),
                        chosen(vias, Via::byId, List.of(Via.MEMORY)),
                        providers);
        String remedy = hasSuite()
                ? " has no rows in that suite. With --suite, --payload, --op and --via choose among its rows; --dry-run lists them."
                : " would have no rows, because only a roundtrip can leave memory. Add --op roundtrip or --via memory to the lists.";
        requireRows("--op", ops, experiments, experiment -> experiment.op().id(), remedy);
        requireRows("--via", vias, experiments, experiment -> experiment.via().id(), remedy);
        requireRows(
                "--payload",
                selection.payloadIds(),
                experiments,
                experiment -> experiment.payload().id(),
                remedy);
        return experiments;
    }

    OperationSettings work(List<Experiment> experiments) {
        List<Experiment> reading = experiments.stream()
                .filter(experiment -> experiment.op() == Op.READ_ONE)
                .toList();
        if (field != null && reading.isEmpty()) {
            throw new BadInputException("--field chooses what read-one reads. Add --op read-one.");
        } else if ((fsync || fileFolder != null)
                && experiments.stream().noneMatch(experiment -> experiment.via() == Via.FILE)) {
            throw new BadInputException(
                    (fsync ? "--fsync" : "--file-dir") + " is about writing to a file. Add --via file.");
        }
        for (Experiment experiment : reading) {
            KeyField.of(experiment.payload().shape(), field);
        }
        return new OperationSettings(
                field, fsync, fileFolder == null ? OperationSettings.USUAL.fileFolder() : writable(fileFolder));
    }

    private List<Experiment> ofSuites(Selection selection, List<CodecProvider> providers, List<String> excludes) {
        if (selection.userMessage().isPresent()) {
            throw new BadInputException("a suite has its own payloads. Leave out --suite to measure your own message.");
        }
        List<String> payloads = selection.payloadIds().stream()
                .map(id -> Payloads.byId(id).id())
                .toList();
        List<Op> chosenOps = chosen(ops, Op::byId, List.of(Op.values()));
        List<Via> chosenVias = chosen(vias, Via::byId, List.of(Via.values()));
        return chosen(suites, Suite::byId, List.of()).stream()
                .flatMap(suite -> suite.experiments().stream())
                .filter(experiment -> payloads.isEmpty()
                        || payloads.contains(experiment.payload().id()))
                .filter(experiment -> chosenOps.contains(experiment.op()) && chosenVias.contains(experiment.via()))
                .map(experiment -> experiment.with(
                        selection.isEmpty()
                                ? Selection.without(
                                        excludes,
                                        experiment.providers().stream()
                                                .map(builtIn -> selection
                                                        .codecs()
                                                        .registry()
                                                        .byId(builtIn.id()))
                                                .toList())
                                : providers))
                .toList();
    }

    private static <T> List<T> chosen(List<String> ids, Function<String, T> byId, List<T> otherwise) {
        return ids.isEmpty()
                ? otherwise
                : ids.stream().map(String::strip).map(byId).distinct().toList();
    }

    private static void requireRows(
            String option,
            List<String> ids,
            List<Experiment> experiments,
            Function<Experiment, String> idOf,
            String remedy) {
        for (String id : ids) {
            if (experiments.stream().map(idOf).noneMatch(id.strip()::equals)) {
                throw new BadInputException(option + " " + id + remedy);
            }
        }
    }

    private static Path writable(Path folder) {
        try {
            Files.delete(Files.createTempFile(folder, "wirebench", null));
            return folder.toAbsolutePath();
        } catch (IOException e) {
            throw BadInputException.cannot("write to " + folder, e, "Give --file-dir a folder that exists.");
        }
    }
}
