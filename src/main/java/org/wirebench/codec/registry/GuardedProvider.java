package org.wirebench.codec.registry;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.guard.ForeignCode;

/** A user's provider, asked as {@link ForeignCode}. Whatever goes wrong in it is a {@code RuntimeException}. */
final class GuardedProvider implements CodecProvider {
    private final CodecProvider provider;
    private final String id;
    private final List<String> hidden;
    // Each further question would cost another wait, and perhaps another CPU.
    private ForeignCode.@Nullable Abandoned abandoned;

    private GuardedProvider(CodecProvider provider, List<String> hidden) {
        this.hidden = hidden;
        this.provider = provider;
        id = requireNonNull(provider.id(), "id() returned null");
    }

    /** One that cannot even give its id has no row to fail. */
    static CodecProvider create(ServiceLoader.Provider<CodecProvider> service, List<String> hidden) {
        try {
            return ForeignCode.get(ForeignCode.hungAfter(), () -> new GuardedProvider(service.get(), hidden));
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
        Library claimed = ask("library()", provider::library);
        // The provider names the version that it was built with, which may not be the one that is timed.
        return hidden.isEmpty()
                ? claimed
                : new Library(claimed.name(), claimed.version() + " (with " + String.join("; ", hidden) + ")");
    }

    @Override
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>(ask("caveats()", () -> List.copyOf(provider.caveats())));
        if (!hidden.isEmpty()) {
            caveats.add(
                    "It runs with " + String.join("; ", hidden)
                            + ". To load your versions, put them first: java -cp 'lib/*:benchmarks.jar' org.wirebench.cli.Main");
        }
        return caveats;
    }

    @Override
    public Support supportFor(MessageType message) {
        return ask("supportFor()", () -> provider.supportFor(message));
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
