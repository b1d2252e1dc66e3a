package org.wirebench.cli;

import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Payload;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;
import org.wirebench.message.objects.UserClasses;

/** Refuses a gate that would pass without having compared the two builds. */
final class BaselineCheck {
    private BaselineCheck() {}

    /** The user's own codecs, which are what a gate is about unless others are named. */
    static List<String> ownCodecs(CodecClassPath baseline, CodecClassPath candidate) {
        List<String> own = ids(candidate);
        for (String id : ids(baseline)) {
            if (!own.contains(id)) {
                throw new BadInputException("--baseline offers the codec '" + id
                        + "', and --classpath does not. Put it back, or name those to compare with --codec.");
            }
        }
        if (own.isEmpty()) {
            throw new BadInputException(
                    "--baseline has nothing to compare, because --classpath offers no codec of yours. Give the new build with --classpath, or name a built-in codec with --codec.");
        }
        return own;
    }

    /** {@code payload} is the user's own, as the new build has it. */
    static void requireSomethingToCompare(
            CodecClassPath baseline, CodecClassPath candidate, List<CodecProvider> chosen, @Nullable Payload payload) {
        List<String> classes = payload instanceof UserPayload user && user.subject() instanceof Subject.Instances own
                ? own.classes()
                : List.of();
        for (CodecProvider provider : chosen) {
            if (ids(baseline).contains(provider.id()) || ids(candidate).contains(provider.id())) {
                continue;
            }
            if (baseline.hasEarlierWirebench() || candidate.hasEarlierWirebench()) {
                throw new BadInputException(
                        "one of the builds holds a Wirebench whose adapters this one cannot run, so they would not be compared. Measure with each jar, and use 'compare'.");
            } else if (classes.isEmpty() && !baseline.replacesAnything() && !candidate.replacesAnything()) {
                throw new BadInputException(
                        "both builds would run the same built-in " + provider.id()
                                + ", because neither --baseline nor --classpath holds a library or an adapter. For the jars in a folder, write 'lib/*'.");
            }
        }
        for (String name : classes) {
            requireSameFields(
                    UserClasses.find("the class", name, candidate.loader()),
                    UserClasses.find("for --baseline, the class", name, baseline.loader()));
        }
    }

    private static void requireSameFields(Class<?> candidate, Class<?> baseline) {
        if (!fields(candidate).equals(fields(baseline))) {
            throw new BadInputException(
                    candidate.getName()
                            + " has other fields in --baseline, so the builds cannot be given the same messages. Use --message with fields that both have.");
        }
    }

    private static List<String> fields(Class<?> type) {
        return MessageMapper.fieldsOf(type).values().stream()
                .filter(field ->
                        !Modifier.isStatic(field.getModifiers()) && !Modifier.isTransient(field.getModifiers()))
                .map(field -> field.getName() + " " + field.getGenericType().getTypeName())
                .sorted()
                .toList();
    }

    private static List<String> ids(CodecClassPath build) {
        return build.registry().users().stream().map(CodecProvider::id).toList();
    }
}
