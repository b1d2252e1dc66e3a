package org.wirebench.codec.registry;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.wirebench.BadInputException;
import org.wirebench.Names;
import org.wirebench.codec.CodecProvider;
import org.wirebench.guard.ExitLock;

/** The built-in contenders, and those that a class loader offers through {@link ServiceLoader}. */
public final class Registry {
    /** The id of the control: the same loop with no codec in it. It has no provider. */
    public static final String NOOP = "noop";

    // A library stands for itself with its first codec, except that few ship Chronicle's first, which is text.
    private static final String USUAL_WIRE = "binary-wire";
    private static final Pattern ID = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");

    private final Map<String, CodecProvider> providers = new LinkedHashMap<>();
    private final List<CodecProvider> core = BuiltIn.core();
    private final List<CodecProvider> further = BuiltIn.further();
    private final List<CodecProvider> users = new ArrayList<>();

    private Registry(ClassLoader loader, Function<ServiceLoader.Provider<CodecProvider>, CodecProvider> create) {
        try {
            ServiceLoader.load(CodecProvider.class, loader).stream().map(create).forEach(users::add);
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new BadInputException("cannot load a codec from the class path: " + e.getMessage(), e);
        }
        Stream.of(core, further, users).flatMap(List::stream).forEach(this::add);
    }

    /** With the providers as they are, for a fork, which is watched from outside. */
    public Registry() {
        this(Registry.class.getClassLoader(), ServiceLoader.Provider::get);
    }

    /**
     * For the JVM that runs a command. A user's provider cannot hang it, and from here on cannot end it.
     *
     * @param hidden the versions on the user's class path that ours hide
     */
    public static Registry guarded(ClassLoader loader, List<String> hidden) {
        return new Registry(loader, service -> {
            ExitLock.hold();
            return GuardedProvider.create(service, hidden);
        });
    }

    public List<CodecProvider> all() {
        return List.copyOf(providers.values());
    }

    /** The core codecs and the user's own. */
    public List<CodecProvider> defaults() {
        return Stream.concat(core.stream(), users.stream()).toList();
    }

    /** One built-in codec of each library, and the user's own. */
    public List<CodecProvider> representatives() {
        Map<String, CodecProvider> byLibrary = new LinkedHashMap<>();
        Stream.concat(core.stream(), further.stream())
                .forEach(provider -> byLibrary.merge(
                        provider.library().name(),
                        provider,
                        (first, next) -> next.id().equals(USUAL_WIRE) ? next : first));
        return Stream.concat(byLibrary.values().stream(), users.stream()).toList();
    }

    public CodecProvider byId(String id) {
        CodecProvider provider = providers.get(id);
        if (provider == null) {
            throw Names.unknown("codec", id, providers.keySet());
        }
        return provider;
    }

    private void add(CodecProvider provider) {
        String id = provider.id();
        String owner = provider instanceof GuardedProvider guarded
                ? guarded.className()
                : provider.getClass().getName();
        if (!ID.matcher(id).matches()) {
            throw new BadInputException(
                    owner + " has the id '" + id + "'. Use lower-case letters, digits and hyphens, as in 'my-codec'.");
        }
        if (id.equals(NOOP) || id.equals("all") || providers.putIfAbsent(id, provider) != null) {
            throw new BadInputException(owner + " has the id '" + id + "', which is taken. Give it another.");
        }
    }
}
