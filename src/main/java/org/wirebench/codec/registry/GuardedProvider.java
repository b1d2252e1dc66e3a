package org.wirebench.codec.registry;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.Approach;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.guard.ForeignCode;

/** A user's provider, asked as {@link ForeignCode}. Whatever goes wrong in it is a {@code RuntimeException}. */
final class GuardedProvider implements CodecProvider {
    private final CodecProvider provider;
    private final String id;
    private final boolean replacesBuiltIn;
    // Each further question would cost another wait, and perhaps another CPU.
    private ForeignCode.@Nullable Abandoned abandoned;

    private GuardedProvider(CodecProvider provider, Set<String> builtInIds) {
        this.provider = provider;
        id = requireNonNull(provider.id(), "id() returned null");
        replacesBuiltIn = builtInIds.contains(id);
    }

    /** One that cannot even give its id has no row to fail. */
    static CodecProvider create(ServiceLoader.Provider<CodecProvider> service, Set<String> builtInIds) {
        try {
            return ForeignCode.get(ForeignCode.hungAfter(), () -> new GuardedProvider(service.get(), builtInIds));
        } catch (RuntimeException | Error e) {
            throw new BadInputException(
                    "cannot load the codec " + service.type().getName() + ": "
                            + (e.getCause() == null ? e : e.getCause())
                            + ". Set up its library in the factory, not in the provider's constructor.",
                    e);
        }
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Library library() {
        return ask("library()", provider::library);
    }

    @Override
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>(ask("caveats()", () -> List.copyOf(provider.caveats())));
        if (replacesBuiltIn) {
            caveats.add(0, "This is your " + className() + ", not the built-in codec of the same id.");
        }
        return caveats;
    }

    @Override
    public @Nullable Approach approach() {
        return ask("approach()", () -> Optional.ofNullable(provider.approach())).orElse(null);
    }

    @Override
    public Support supportFor(MessageType message) {
        return ask("supportFor()", () -> provider.supportFor(message));
    }

    @Override
    public @Nullable Support supportForObjects(ObjectType type) {
        return ask("supportForObjects()", () -> Optional.ofNullable(provider.supportForObjects(type)))
                .orElse(null);
    }

    String className() {
        return provider.getClass().getName();
    }

    private <T> T ask(String method, Supplier<T> question) {
        if (abandoned != null) {
            throw abandoned;
        }
        try {
            return requireNonNull(ForeignCode.get(ForeignCode.hungAfter(), question), method + " returned null");
        } catch (ForeignCode.Abandoned e) {
            abandoned = e;
            throw e;
        } catch (Error e) {
            throw new IllegalStateException(method + " threw " + e, e);
        }
    }
}
