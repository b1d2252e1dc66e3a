package org.wirebench.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.wirebench.Choice;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.plan.Op;
import org.wirebench.plan.Suite;
import org.wirebench.report.CodecList;
import org.wirebench.transport.Via;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "list",
        description = "Lists codecs, payloads, operations, transports and suites, with library versions.")
final class ListCommand implements Callable<Integer> {
    @Mixin
    private ClassPathOption classPath = new ClassPathOption();

    @Option(names = "--caveats", description = "Also say what a reader must know to compare each codec fairly.")
    private boolean caveats;

    @Override
    public Integer call() throws IOException {
        try (CodecClassPath codecs = classPath.codecs()) {
            return codecs.call(() -> list(codecs));
        }
    }

    private int list(CodecClassPath codecs) {
        Map<String, Map<String, String>> more = new LinkedHashMap<>();
        more.put("Operations", summaries(Op.values(), Op::summary));
        more.put(
                "Transports",
                summaries(
                        Via.values(),
                        via -> via.summary()
                                + (via == Via.ZEROMQ
                                        ? " (JeroMQ " + codecs.libraries().get("jeromq") + ")"
                                        : "")));
        more.put("Suites", summaries(Suite.values(), Suite::summary));
        CodecList list = new CodecList(classPath.registry(), more, caveats);
        System.out.print(list.text());
        return list.hasFailure() ? ExitCode.CHECK_FAILED : ExitCode.OK;
    }

    private static <T extends Choice> Map<String, String> summaries(T[] choices, Function<T, String> summary) {
        Map<String, String> summaries = new LinkedHashMap<>();
        Arrays.stream(choices).forEach(choice -> summaries.put(choice.id(), summary.apply(choice)));
        return summaries;
    }
}
