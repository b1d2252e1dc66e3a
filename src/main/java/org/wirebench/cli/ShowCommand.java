package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.TempFolder;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.Fit;
import org.wirebench.fork.CodecFailure;
import org.wirebench.fork.Verifier;
import org.wirebench.guard.ForeignCode;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.UserPayload;
import org.wirebench.report.ByteDump;
import org.wirebench.result.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "show", description = "Shows each codec's size and bytes, as text or hex.")
final class ShowCommand implements Callable<Integer> {
    // Far below any library, so that only a hang runs out of time.
    private static final long SLOWEST_BYTES_A_SECOND = 20_000;

    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private Selection selection = new Selection();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Also write each codec's bytes to DIR/<codec>.bin, and the schemas.")
    private @Nullable Path out;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (selection.suitsLeanJvm()) {
            return LeanJvm.run(
                    requireNonNull(spec).root().commandLine().getParseResult().originalArgs());
        }
        List<Payload> payloads = selection.payloads();
        List<CodecProvider> providers = selection.providers(List.of(), List.of());
        if (providers.isEmpty()) {
            throw new BadInputException(
                    "noop is the loop with no codec, and writes no bytes. 'list' shows the codecs.");
        } else if (payloads.size() > 1) {
            throw new BadInputException("show takes one message at a time. Name one payload.");
        }
        selection.userMessage().ifPresent(message -> System.out.println(message.describe()));
        Payload payload = payloads.get(0);
        Duration limit = ForeignCode.hungAfter()
                .plusSeconds((payload.pool(Payloads.SEED).size() + 1L)
                        * payload.approximateBytes()
                        / SLOWEST_BYTES_A_SECOND);
        Set<Status> outcomes = EnumSet.noneOf(Status.class);
        boolean allFound = ChosenLibraries.visit(selection, providers, (codecs, chosen, suffix) -> {
            try (TempFolder scratch = new TempFolder();
                    BoundPayload bound = codecs.bind(payload, chosen, scratch.path())) {
                for (CodecProvider provider : chosen) {
                    Shown shown = codecs.call(() -> tryOut(provider, bound, limit));
                    if (shown.bytes() != null) {
                        save(provider.id() + suffix + ".bin", shown.bytes().array());
                    }
                    System.out.printf("%s: %s%n%n", provider.id() + suffix, shown.text());
                    outcomes.add(shown.status());
                }
                for (Path schema : bound.schemas()) {
                    save(String.valueOf(schema.getFileName()), Files.readAllBytes(schema));
                }
            }
        });
        if (!allFound || outcomes.contains(Status.FAILED)) {
            return ExitCode.CHECK_FAILED;
        } else if (!outcomes.contains(Status.OK)) {
            System.err.println(
                    "wirebench: none of these codecs carries the messages unchanged. --codec all tries every one.");
            return outcomes.contains(Status.LOSSY) ? ExitCode.CHECK_FAILED : ExitCode.INCONCLUSIVE;
        }
        return ExitCode.OK;
    }

    private static Shown tryOut(CodecProvider provider, BoundPayload bound, Duration limit) {
        try {
            return ForeignCode.call(limit, () -> verify(bound.fit(provider)));
        } catch (UnsupportedShapeException e) {
            return new Shown(Status.UNSUPPORTED, "unsupported: " + e.getMessage(), null);
        } catch (BadInputException e) {
            throw e;
        } catch (OutOfMemoryError e) {
            throw new BadInputException(provider.id()
                    + " needs more memory for this message. Give it some: java -Xmx8g -jar benchmarks.jar show ...");
        } catch (Exception | Error e) {
            CodecFailure failure = CodecFailure.of(e);
            return failure.isRefusal()
                    ? new Shown(Status.UNSUPPORTED, "unsupported: " + failure.getMessage(), null)
                    : new Shown(Status.FAILED, "failed: " + failure.getMessage(), null);
        }
    }

    /** As a run does, so that the two agree on what is lossy. */
    private static Shown verify(Fit<?> fit) throws Exception {
        List<Map<String, @Nullable Object>> pool = fit.payload().pool(Payloads.SEED);
        List<Map<String, @Nullable Object>> messages = pool.size() == 1
                ? pool
                : Stream.concat(Stream.of(fit.payload().sample()), pool.stream())
                        .toList();
        Verifier<?> verifier = new Verifier<>(fit);
        Optional<String> loss = verifier.findLoss(messages);
        byte[] bytes = verifier.encode(messages.get(0));
        return new Shown(
                loss.isEmpty() ? Status.OK : Status.LOSSY,
                String.format(
                        "%d bytes%s%n%s%s",
                        bytes.length,
                        loss.map(how -> ", lossy: " + how).orElse(""),
                        ByteDump.of(bytes, fit.support().traits()).stripTrailing(),
                        fit.payload() instanceof UserPayload
                                ? System.lineSeparator() + String.join(" ", verifier.notes())
                                : ""),
                ByteBuffer.wrap(bytes));
    }

    private void save(String name, byte[] bytes) {
        if (out == null) {
            return;
        }
        try {
            Files.write(Files.createDirectories(out).resolve(name), bytes);
        } catch (IOException e) {
            throw BadInputException.cannot(
                    "write " + name + " to " + out, e, "Free some space, or choose another folder with --out.");
        }
    }

    private record Shown(
            Status status, String text, @Nullable ByteBuffer bytes) {}
}
