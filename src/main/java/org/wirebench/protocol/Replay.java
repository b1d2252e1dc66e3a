package org.wirebench.protocol;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.wirebench.protocol.golden.CaseFiles;
import org.wirebench.protocol.golden.FileClaim;
import org.wirebench.protocol.golden.ReplayRun;
import org.wirebench.protocol.golden.Replayer;
import org.wirebench.protocol.golden.Scrubber;

/**
 * Makes a test of each YAML file in {@code golden/Class/method/}: its sent messages go to a handler, and the replies
 * must equal its received messages by value. {@code -Dgolden.update=true} rewrites the replies and keeps the rest.
 *
 * <pre>
 * &#64;TestFactory
 * Stream&lt;DynamicTest&gt; cases(Replay replay) {
 *     return replay.scrub("orderId").cases(Request.class, () -&gt; new Venue()::handle);
 * }
 * </pre>
 */
public final class Replay {
    private final ExtensionContext context;
    private final Scrubber scrubber = new Scrubber();
    private final List<Class<?>> offered = new ArrayList<>();
    private @Nullable String key;
    private @Nullable WireType wire;

    Replay(ExtensionContext context) {
        this.context = context;
    }

    /** Replays another folder, or one file, named from the golden folder: {@code OrdersTest/placesAnOrder}. */
    public Replay from(String key) {
        this.key = key;
        return this;
    }

    /** Lets files name these classes too. A file can name no other, bar declared types and their sealed subtypes. */
    public Replay types(Class<?>... types) {
        offered.addAll(List.of(types));
        return this;
    }

    /**
     * As {@link Transcript#scrub}, for the replies that an update writes. A placeholder in a file works without it. Each
     * path must match in a reply of at least one case.
     */
    public Replay scrub(String... paths) {
        scrubber.add(Scrubber.Mode.SCRUB, paths);
        return this;
    }

    /** As {@link Transcript#mask}. */
    public Replay mask(String... paths) {
        scrubber.add(Scrubber.Mode.MASK, paths);
        return this;
    }

    /** As {@link #scrub}, for paths that may match nothing. */
    public Replay scrubIfPresent(String... paths) {
        scrubber.add(Scrubber.Mode.SCRUB_IF_PRESENT, paths);
        return this;
    }

    /** As {@link #mask}, for paths that may match nothing. */
    public Replay maskIfPresent(String... paths) {
        scrubber.add(Scrubber.Mode.MASK_IF_PRESENT, paths);
        return this;
    }

    /** Passes every request and reply through this wire. Needs Chronicle's JVM flags. */
    public Replay over(WireType wire) {
        this.wire = wire;
        return this;
    }

    /**
     * One test for each {@code .yaml} or {@code .yml} file, subfolders included, in order of name.
     *
     * @param requests the type of the sent messages, often a sealed interface
     * @param handlers asked once for each file, so that cases share no state
     * @throws IllegalArgumentException if there is no file to replay
     */
    public <T> Stream<DynamicTest> cases(Class<T> requests, Supplier<Handler<T>> handlers) {
        Path source = FileClaim.cases(context, key);
        ReplayRun run = new ReplayRun(new Replayer(requests, List.copyOf(offered), scrubber, wire));
        List<DynamicTest> tests = new ArrayList<>();
        CaseFiles.in(source)
                .forEach((name, file) -> tests.add(DynamicTest.dynamicTest(
                        name, file.toUri(), run.add(FileClaim.at(context, file), () -> {
                            Handler<T> handler = handlers.get();
                            return request -> handler.handle(requests.cast(request));
                        }))));
        return tests.stream();
    }

    /** The code under test. */
    @FunctionalInterface
    public interface Handler<T> {
        /** Returns one reply, null for none, or a collection, array, stream or {@code Optional} of replies. */
        @Nullable
        Object handle(T request) throws Exception;
    }
}
