package org.wirebench.protocol;

import java.util.List;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;
import org.wirebench.protocol.golden.Recording;
import org.wirebench.protocol.golden.SharedFileJudge;

/**
 * Gives a test a {@link Transcript} and compares it with {@code src/test/resources/golden/Class/method.yaml} in the
 * test's own module. It also gives a {@code @TestFactory} method a {@link Replay}.
 *
 * <p>{@code -Dgolden.update=true} writes the files of tests that otherwise pass, unless the environment variable
 * {@code CI} is set. {@code -Dgolden.dir} names another golden folder. Both may be JUnit configuration parameters.
 */
public final class TranscriptExtension implements ParameterResolver, AfterEachCallback {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(TranscriptExtension.class);

    private static final String NOT_IN_A_FACTORY =
            "A @TestFactory's tests cannot share a Transcript. Use @ParameterizedTest, or a Replay";

    /** For JUnit to call. */
    public TranscriptExtension() {}

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        return type == Transcript.class || type == Replay.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        boolean factory = AnnotationSupport.isAnnotated(context.getTestMethod(), TestFactory.class);
        if (parameter.getParameter().getType() == Replay.class) {
            if (!factory) {
                throw new ParameterResolutionException(
                        "A Replay makes a test of each file, so ask for it in a @TestFactory method");
            }
            return new Replay(context);
        }
        if (context.getTestMethod().isEmpty()) {
            throw new ParameterResolutionException(
                    "A Transcript belongs to one test, so ask for it in a test or @BeforeEach method");
        }
        if (factory && takesTranscript(context)) {
            throw new ParameterResolutionException(NOT_IN_A_FACTORY);
        }
        // JUnit does not tell an extension that a dynamic test failed, so a factory cannot be judged. A @BeforeEach
        // method may still ask for a Transcript, for the sake of the class's other tests.
        return factory ? new Transcript(new Recording().close(NOT_IN_A_FACTORY)) : transcript(context);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Run run = context.getStore(NAMESPACE).get(Run.class, Run.class);
        if (run != null && context.getExecutionException().isEmpty()) {
            run.verdict().judge(context.getDisplayName(), run.recording(), takesTranscript(context));
        }
    }

    static Transcript transcript(ExtensionContext context) {
        boolean shared = AnnotationSupport.isAnnotated(context.getTestMethod(), OnEachWire.class)
                || AnnotationSupport.isAnnotated(context.getTestMethod(), RepeatedTest.class);
        return new Transcript(context.getStore(NAMESPACE)
                .getOrComputeIfAbsent(
                        Run.class, key -> new Run(new Recording(), SharedFileJudge.join(context, shared)), Run.class)
                .recording());
    }

    private static boolean takesTranscript(ExtensionContext context) {
        return List.of(context.getRequiredTestMethod().getParameterTypes()).contains(Transcript.class);
    }

    private record Run(Recording recording, SharedFileJudge verdict) {}
}
