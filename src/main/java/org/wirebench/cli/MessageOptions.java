package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.registry.Captures;
import org.wirebench.guard.ForeignCode;
import org.wirebench.message.Payloads;
import org.wirebench.message.objects.UserClasses;
import org.wirebench.message.objects.UserMapper;
import org.wirebench.message.read.ClassSamples;
import org.wirebench.message.read.ObjectSamples;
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
            description =
                    "Which of a transcript's or a schema's types to take. For another file, what to call its type.")
    private @Nullable String messageType;

    @Option(
            names = "--type",
            paramLabel = "PATH=TYPE",
            description = "Overrides a guess, as in side=enum, ts=time or prices=map. Repeat it for more.")
    private List<String> types = new ArrayList<>();

    @Option(
            names = "--class",
            paramLabel = "NAME",
            description =
                    "Your own record, class or sealed type on --classpath. Values are from --message, or made up.")
    private @Nullable String className;

    @Option(
            names = "--kind",
            paramLabel = "PATH",
            description = "The field that tells a feed's kinds apart. Default: found by their structure.")
    private @Nullable String kind;

    @Option(
            names = "--objects",
            paramLabel = "CLASS#METHOD",
            description = "A static method on --classpath that returns your own messages.")
    private @Nullable String objects;

    @Option(
            names = "--mapper",
            paramLabel = "CLASS#MEMBER",
            description =
                    "A static method or field that gives your configured mapper, such as an ObjectMapper or a Gson.")
    private @Nullable String mapper;

    @Option(
            names = "--schema",
            paramLabel = "FILE",
            description = "Your own .proto, .avsc or SBE .xml. It needs --corpus.")
    private @Nullable Path schema;

    @Option(
            names = "--corpus",
            paramLabel = "FILE",
            description = "Messages that were captured in the format of --schema.")
    private @Nullable Path corpus;

    private @Nullable UserMessage message;

    /** A pipe cannot. */
    boolean canBeReadAgain() {
        return Stream.of(file, schema)
                .filter(Objects::nonNull)
                .allMatch(path -> Files.isRegularFile(path) && !path.startsWith("/dev") && !path.startsWith("/proc"));
    }

    boolean isGiven() {
        return file != null || className != null || objects != null || schema != null;
    }

    /** Reads the message the first time that it is asked for. */
    Optional<UserMessage> message(ClassPathOption classPath) {
        if (message == null) {
            requireConsistent();
            UserMessage own = className != null || objects != null
                    ? instances(classPath)
                    : file == null ? null : Samples.read(file, messageType, kind, types, Payloads.SEED);
            UserMessage captured = schema == null || corpus == null
                    ? null
                    : Captures.read(classPath.codecs(), schema, corpus, messageType);
            message = own == null ? captured : captured == null ? own : own.beside(captured);
        }
        return Optional.ofNullable(message);
    }

    void requireMapperFor(int threads, ClassPathOption classPath) {
        String name = mapper;
        if (name != null && threads > 1) {
            guarded(classPath, "--mapper " + name, 1, loader -> UserMapper.requireOneEach(name, loader));
        }
    }

    private void requireConsistent() {
        refuseIf(
                className != null && !types.isEmpty(),
                "--class decides every type, so --type has no use. Leave out one of them.");
        refuseIf(
                className != null && kind != null,
                "--class decides the kinds, so --kind has no use. Leave out one of them.");
        refuseIf(
                file != null && (objects != null || schema != null),
                "--message and " + (objects != null ? "--objects" : "--schema")
                        + " each bring messages. Leave out one of them.");
        refuseIf(
                schema != null && className != null && objects == null,
                "Beside --schema, a class needs its own messages. Give them with --objects.");
        refuseIf(schema != null && corpus == null, "--schema needs messages in its format. Add --corpus FILE.");
        refuseIf(schema == null && corpus != null, "--corpus cannot be read without its schema. Add --schema FILE.");
        refuseIf(
                mapper != null && className == null && objects == null,
                "--mapper binds your own objects. Add --objects or --class.");
        refuseIf(
                file == null && (kind != null || !types.isEmpty()),
                (kind == null ? "--type" : "--kind") + " is about a sample file. Add --message FILE.");
        refuseIf(
                file == null && schema == null && messageType != null,
                "--message-type is about a sample file or a schema. Add --message FILE.");
    }

    private UserMessage instances(ClassPathOption classPath) {
        String mapperName = mapper;
        if (mapperName != null) {
            boolean ownProviders = !classPath.registry().users().isEmpty();
            guarded(
                    classPath,
                    "--mapper " + mapperName,
                    1,
                    loader -> UserMapper.requireUsable(mapperName, loader, ownProviders));
        }
        String method = objects;
        String name = className;
        Path sample = file;
        // Reading a file of the largest size takes some of the time too.
        return guarded(
                classPath,
                method == null ? "--class " + name : "--objects " + method,
                sample == null ? 1 : 3,
                loader -> {
                    Class<?> type = name == null ? null : UserClasses.find("--class", name, loader);
                    if (method != null) {
                        return ObjectSamples.read(method, type, mapperName, loader);
                    }
                    return sample == null
                            ? ClassSamples.seeded(requireNonNull(type), mapperName, Payloads.SEED)
                            : ClassSamples.read(requireNonNull(type), mapperName, sample, messageType, Payloads.SEED);
                });
    }

    private static <T> T guarded(
            ClassPathOption classPath, String option, int patience, Function<ClassLoader, T> usersCode) {
        ClassLoader loader = classPath.loader();
        try {
            return classPath
                    .codecs()
                    .call(() -> ForeignCode.get(
                            ForeignCode.hungAfter().multipliedBy(patience), () -> usersCode.apply(loader)));
        } catch (ForeignCode.Abandoned e) {
            throw new BadInputException(
                    "cannot use " + option + ": " + e + ". Have it return, or throw an exception.", e);
        }
    }

    private static void refuseIf(boolean wrong, String why) {
        if (wrong) {
            throw new BadInputException(why);
        }
    }
}
