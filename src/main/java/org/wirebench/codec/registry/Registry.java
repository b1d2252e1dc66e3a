package org.wirebench.codec.registry;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.wirebench.BadInputException;
import org.wirebench.Names;
import org.wirebench.codec.CodecProvider;
import org.wirebench.guard.ExitLock;

/** The built-in contenders, and those that a class loader offers through {@link ServiceLoader}, which win over them. */
public final class Registry {
    /** The id of the control: the same loop with no codec in it. It has no provider. */
    public static final String NOOP = "noop";

    // A library stands for itself with its first codec, except that few ship Chronicle's first, which is text.
    private static final String USUAL_WIRE = "binary-wire";
    private static final Pattern ID = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");

    private final Map<String, CodecProvider> providers = new LinkedHashMap<>();
    private final List<CodecProvider> core;
    private final List<CodecProvider> further;
    private final List<CodecProvider> users = new ArrayList<>();

    private Registry(
            ClassLoader loader, BiFunction<ServiceLoader.Provider<CodecProvider>, Set<String>, CodecProvider> create) {
        try {
            core = builtIn(loader, "core");
            further = builtIn(loader, "further");
            Stream.concat(core.stream(), further.stream()).forEach(provider -> providers.put(provider.id(), provider));
            Set<String> builtInIds = Set.copyOf(providers.keySet());
            ServiceLoader.load(CodecProvider.class, loader).stream()
                    .forEach(service -> add(create.apply(service, builtInIds)));
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new BadInputException("cannot load a codec from the class path: " + e.getMessage(), e);
        }
    }

    /** With the providers as they are, for a fork, which is watched from outside. */
    public Registry() {
        this(Registry.class.getClassLoader(), (service, builtInIds) -> service.get());
    }

    /** For the JVM that runs a command. A user's provider cannot hang it, and from here on cannot end it. */
    static Registry guarded(ClassLoader loader) {
        return new Registry(loader, (service, builtInIds) -> {
            ExitLock.hold();
            return GuardedProvider.create(service, builtInIds);
        });
    }

    public List<CodecProvider> all() {
        return List.copyOf(providers.values());
    }

    /** Those that the class path offers, and that are not built in. */
    public List<CodecProvider> users() {
        return List.copyOf(users);
    }

    /** The ids of the built-in codecs that gave way to a user's. */
    public List<String> replacedIds() {
        return Stream.concat(core.stream(), further.stream())
                .map(CodecProvider::id)
                .filter(this::isUsers)
                .toList();
    }

    /** The core codecs and the user's own. */
    public List<CodecProvider> defaults() {
        return withUsers(core);
    }

    /** One built-in codec of each library, and the user's own. */
    public List<CodecProvider> representatives() {
        Map<String, CodecProvider> byLibrary = new LinkedHashMap<>();
        Stream.concat(core.stream(), further.stream())
                .forEach(provider -> byLibrary.merge(
                        provider.library().name(),
                        provider,
                        (first, next) -> next.id().equals(USUAL_WIRE) ? next : first));
        return withUsers(byLibrary.values());
    }

    public Optional<CodecProvider> find(String id) {
        return Optional.ofNullable(providers.get(id));
    }

    public CodecProvider byId(String id) {
        return find(id).orElseThrow(() -> Names.unknown("codec", id, providers.keySet()));
    }

    /** The loader may have adapters of its own, on other versions of their libraries. */
    private static List<CodecProvider> builtIn(ClassLoader loader, String list) {
        try {
            Method method = Class.forName(BuiltIn.class.getName(), true, loader).getDeclaredMethod(list);
            method.setAccessible(true);
            return ((List<?>) method.invoke(null))
                    .stream().map(CodecProvider.class::cast).toList();
        } catch (ReflectiveOperationException e) {
            throw new BadInputException(
                    "cannot load the built-in codecs with this class path: "
                            + Objects.requireNonNullElse(e.getCause(), e),
                    e);
        }
    }

    private List<CodecProvider> withUsers(Collection<CodecProvider> builtIn) {
        return Stream.concat(builtIn.stream().filter(provider -> !isUsers(provider.id())), users.stream())
                .toList();
    }

    private boolean isUsers(String id) {
        return users.stream().anyMatch(provider -> provider.id().equals(id));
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
        if (id.equals(NOOP) || id.equals("all") || isUsers(id)) {
            throw new BadInputException(owner + " has the id '" + id + "', which is taken. Give it another.");
        }
        users.add(provider);
        providers.put(id, provider);
    }
}
