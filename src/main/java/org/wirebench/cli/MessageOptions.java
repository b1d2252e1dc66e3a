package org.wirebench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Payloads;
import org.wirebench.message.read.ClassSamples;
import org.wirebench.message.read.Samples;
import org.wirebench.message.read.UserMessage;
import picocli.CommandLine.Option;

/** The options that bring a user's own message. */
final class MessageOptions {
    @Option(
            names = "--message",
            paramLabel = "FILE",
            description = "Your own message: JSON, JSON Lines, YAML or a golden transcript.")
    private @Nullable Path file;

    @Option(
            names = "--message-type",
            paramLabel = "NAME",
            description = "Which of a transcript's types to take. For another file, what to call its type.")
    private @Nullable String messageType;

    @Option(
            names = "--type",
            paramLabel = "PATH=TYPE",
            description = "Overrides a guess, as in side=enum, id=int64 or prices=map. Repeat it for more.")
    private List<String> types = new ArrayList<>();

    @Option(
            names = "--class",
            paramLabel = "NAME",
            description =
                    "Takes the shape from a record or class on --classpath. Values are from --message, or made up.")
    private @Nullable String className;

    private @Nullable UserMessage message;

    boolean isGiven() {
        return file != null || className != null;
    }

    /** Reads the message the first time that it is asked for. */
    Optional<UserMessage> message(ClassPathOption classPath) {
        if (message != null) {
            return Optional.of(message);
        } else if (className != null && !types.isEmpty()) {
            throw new BadInputException("--class decides every type, so --type has no use. Leave out one of them.");
        } else if (file == null && (messageType != null || !types.isEmpty())) {
            throw new BadInputException(
                    (types.isEmpty() ? "--message-type" : "--type") + " is about a sample file. Add --message FILE.");
        }
        if (className != null) {
            Class<?> type = classPath.find(className);
            message = file == null
                    ? ClassSamples.seeded(type, Payloads.SEED)
                    : ClassSamples.read(type, file, messageType, Payloads.SEED);
        } else if (file != null) {
            message = Samples.read(file, messageType, types, Payloads.SEED);
        }
        return Optional.ofNullable(message);
    }

    /** That of {@code --class}. */
    @Nullable
    Class<?> type(ClassPathOption classPath) {
        return className == null ? null : classPath.find(className);
    }
}
