package org.wirebench.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.BadInputException;
import org.wirebench.Names;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.LibraryVersions;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.read.UserMessage;
import org.wirebench.plan.Pairing;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that choose codecs and a payload, for every command that needs them. */
final class Selection {
    @Parameters(paramLabel = "REGEX", description = "Selects the codecs whose id it matches anywhere, as in JMH.")
    private List<String> regexes = new ArrayList<>();

    @Option(
            names = "--codec",
            split = ",",
            paramLabel = "ID",
            description =
                    "Codecs by id, as ID@VERSION for another version of the library, or 'all'. Default: the core codecs, or one of each library for your own message.")
    private List<String> ids = new ArrayList<>();

    @Option(
            names = "--payload",
            split = ",",
            paramLabel = "ID",
            description = "Built-in messages to send. Default: six-field.")
    private List<String> payloadIds = new ArrayList<>();

    @Mixin
    private MessageOptions message = new MessageOptions();

    @Mixin
    private ClassPathOption classPath = new ClassPathOption();

    /** Whether the user named no codec. */
    boolean isEmpty() {
        return ids.isEmpty() && regexes.isEmpty();
    }

    /** The user's own message, then the built-in ones that were named. */
    List<Payload> payloads() {
        List<Payload> builtIn = payloadIds.stream()
                .map(String::strip)
                .distinct()
                .map(Payloads::byId)
                .toList();
        List<Payload> payloads = Stream.concat(userMessage().map(UserMessage::payload).stream(), builtIn.stream())
                .toList();
        return payloads.isEmpty() ? List.of(Payloads.SIX_FIELD) : payloads;
    }

    CodecClassPath codecs() {
        return classPath.codecs();
    }

    List<String> payloadIds() {
        return payloadIds;
    }

    /** The user's own messages, if any option brought some. */
    Optional<UserMessage> userMessage() {
        return message.message(classPath);
    }

    boolean suitsLeanJvm() {
        return message.canBeReadAgain() && payloads().stream().anyMatch(LeanJvm::suits);
    }

    /** Refuses a {@code --mapper} that several threads cannot each have. */
    void requireMapperFor(int threads) {
        message.requireMapperFor(threads, classPath);
    }

    /** Adds JMH's way of saying the same: {@code -p codec=a,b} and {@code -p payload=id}. */
    void addParameter(String name, Collection<String> values) {
        switch (name) {
            case "codec" -> ids.addAll(values);
            case "payload" -> payloadIds.addAll(values);
            default -> throw Names.unknown("parameter", name, List.of("codec", "payload", "op", "via"));
        }
    }

    /**
     * The chosen codecs in the registry's order, without the control.
     *
     * @param excludes regexes for ids to leave out
     * @param commands names to suggest as well, because a mistyped command looks like a regex
     */
    List<CodecProvider> providers(List<String> excludes, Collection<String> commands) {
        Registry registry = classPath.registry();
        List<String> known =
                new ArrayList<>(registry.all().stream().map(CodecProvider::id).toList());
        known.add(Registry.NOOP);

        Set<String> chosen = new HashSet<>();
        for (String given : ids) {
            String id = idIn(given);
            if (given.strip().equals("all")) {
                chosen.addAll(known);
            } else if (known.contains(id)) {
                chosen.add(id);
            } else {
                throw Names.unknown("codec", id, known);
            }
            if (given.contains("@")) {
                LibraryVersions.requireValid(registry.byId(id), versionIn(given));
            }
        }
        for (String regex : regexes) {
            List<String> matched = known.stream().filter(matcher(regex)).toList();
            if (matched.isEmpty()) {
                String nearest = Names.nearest(
                        regex, Stream.concat(known.stream(), commands.stream()).toList());
                throw new BadInputException(
                        "'" + regex + "' matches no codec. Did you mean '" + nearest + "'? 'list' shows them all.");
            }
            chosen.addAll(matched);
        }
        if (isEmpty()) {
            (message.isGiven() ? registry.representatives() : registry.defaults())
                    .forEach(provider -> chosen.add(provider.id()));
        }
        excludes.forEach(regex -> chosen.removeIf(matcher(regex)));
        if (chosen.isEmpty() && !excludes.isEmpty()) {
            throw new BadInputException("-e " + String.join(",", excludes) + " leaves no codec. Exclude fewer.");
        }
        return registry.all().stream()
                .filter(provider -> chosen.contains(provider.id()))
                .toList();
    }

    /** For each codec that was named with a version, all of its versions in the order given. */
    Map<String, List<String>> versions() {
        return ids.stream()
                .filter(given -> given.contains("@"))
                .map(Selection::idIn)
                .distinct()
                .collect(Collectors.toMap(
                        id -> id,
                        id -> ids.stream()
                                .filter(given -> idIn(given).equals(id))
                                .map(Selection::versionIn)
                                .distinct()
                                .toList()));
    }

    /** Those that {@code --codec} named come first, as it named them. */
    List<String> inOrderGiven(List<String> codecs) {
        return Stream.concat(ids.stream().map(Selection::idIn).filter(codecs::contains), codecs.stream())
                .distinct()
                .toList();
    }

    private static String idIn(String given) {
        return given.split("@", 2)[0].strip();
    }

    private static String versionIn(String given) {
        return given.contains("@") ? given.split("@", 2)[1].strip() : Pairing.UNVERSIONED;
    }

    static List<CodecProvider> without(List<String> excludes, List<CodecProvider> providers) {
        return providers.stream()
                .filter(provider ->
                        excludes.stream().noneMatch(regex -> matcher(regex).test(provider.id())))
                .toList();
    }

    private static Predicate<String> matcher(String regex) {
        try {
            return Pattern.compile(regex).asPredicate();
        } catch (PatternSyntaxException e) {
            throw new BadInputException(
                    "'" + regex + "' is not a regex: " + e.getDescription() + ". Try 'jackson' or '.*wire'.", e);
        }
    }
}
