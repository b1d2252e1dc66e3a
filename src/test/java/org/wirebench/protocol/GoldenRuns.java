package org.wirebench.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;
import org.wirebench.protocol.golden.GoldenOptions;

/** Runs a user's test class against a golden folder. */
public record GoldenRuns(Path root, Map<String, String> parameters) {
    GoldenRuns(Path root) {
        this(root, Map.of("golden.dir", root.toString(), "golden.update", "false", "fixture", "on"));
    }

    GoldenRuns with(String key, String value) {
        Map<String, String> more = new HashMap<>(parameters);
        more.put(key, value);
        return new GoldenRuns(root, more);
    }

    GoldenRuns updating() {
        return with("golden.update", "true");
    }

    List<Throwable> failures(Class<?> fixture) {
        Events events = EngineTestKit.engine("junit-jupiter")
                .selectors(selectClass(fixture))
                .configurationParameters(parameters)
                .execute()
                .allEvents();
        assertThat(events.started().count()).as("engine, class and a test").isGreaterThan(2);
        return events.failed().stream()
                .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow())
                .toList();
    }

    void passes(Class<?> fixture) {
        assertThat(failures(fixture)).isEmpty();
    }

    Throwable failure(Class<?> fixture) {
        List<Throwable> failures = failures(fixture);
        assertThat(failures).hasSize(1);
        return failures.get(0);
    }

    /** Standard error of a whole launcher, which finds listeners through their service files. */
    String printed(DiscoverySelector... selectors) {
        PrintStream original = System.err;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setErr(new PrintStream(captured, true, UTF_8));
        try {
            LauncherFactory.create()
                    .execute(LauncherDiscoveryRequestBuilder.request()
                            .selectors(selectors)
                            .configurationParameters(parameters)
                            .build());
        } finally {
            System.setErr(original);
        }
        return captured.toString(UTF_8);
    }

    /** Runs one test whose body is given here. Its golden file is {@code GoldenRuns/Inline/test.yaml}. */
    List<Throwable> run(ThrowingConsumer<Transcript> body) {
        Inline.body = body;
        return failures(Inline.class);
    }

    /** Runs the cases in {@code GoldenRuns/InlineCases/cases}. */
    List<Throwable> replay(Function<Replay, Stream<DynamicTest>> cases) {
        InlineCases.cases = cases;
        return failures(InlineCases.class);
    }

    String read(String name) throws IOException {
        return Files.readString(root.resolve(name));
    }

    @Fixture
    static class Inline {
        static ThrowingConsumer<Transcript> body;

        @Test
        void test(Transcript transcript) throws Throwable {
            body.accept(transcript);
        }
    }

    @Fixture
    static class InlineCases {
        static Function<Replay, Stream<DynamicTest>> cases;

        @TestFactory
        Stream<DynamicTest> cases(Replay replay) {
            return cases.apply(replay);
        }
    }

    static String onlyMessage(List<Throwable> failures) {
        assertThat(failures).hasSize(1);
        return failures.get(0).getMessage();
    }

    Path write(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    List<String> files() throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    /** A test class that runs only through {@link GoldenRuns}, in an environment of its own. */
    @Retention(RetentionPolicy.RUNTIME)
    @ExtendWith({Environment.class, TranscriptExtension.class})
    public @interface Fixture {}

    static final class Environment implements ExecutionCondition, BeforeAllCallback {
        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            return context.getConfigurationParameter("fixture").isPresent()
                    ? ConditionEvaluationResult.enabled("run by a test")
                    : ConditionEvaluationResult.disabled("a fixture");
        }

        @Override
        public void beforeAll(ExtensionContext context) {
            Map<String, String> environment =
                    Map.of("CI", context.getConfigurationParameter("env.CI").orElse(""));
            context.getRoot()
                    .getStore(GoldenOptions.NAMESPACE)
                    .put(GoldenOptions.class, GoldenOptions.read(context, environment));
        }
    }
}
