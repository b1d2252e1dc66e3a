package org.wirebench.protocol;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.wirebench.protocol.golden.CaseFiles;
import org.wirebench.protocol.golden.FileClaim;
import org.wirebench.protocol.golden.GoldenFile;
import org.wirebench.protocol.golden.MethodReplayer;
import org.wirebench.protocol.golden.PlainChronicleNotice;
import org.wirebench.protocol.golden.ReplayRun;
import org.wirebench.protocol.golden.ReplaySettings;
import org.wirebench.protocol.golden.Replayer;
import org.wirebench.protocol.golden.Scrubber;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.MethodInterfaces;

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
    private boolean variations;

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
     * Also runs each case with each message dropped, each doubled and each field left out, on a fresh handler every time. The
     * replies that differ from the case's own are pinned beside it, in {@code name+variations.yaml}.
     */
    public Replay variations() {
        variations = true;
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
        ReplaySettings settings = settings();
        if (wire != null) {
            PlainChronicleNotice.print(context, JavaType.of(requests).candidates());
        }
        Replayer replayer = new Replayer(settings, requests, () -> {
            Handler<T> handler = handlers.get();
            return request -> handler.handle(requests.cast(request));
        });
        return tests(CaseFiles.in(FileClaim.cases(context, key)), replayer::replay);
    }

    /**
     * One test for each folder with an {@code in.yaml}, in the layout of Chronicle's YamlTester. A fresh service gets the calls in
     * {@code setup.yaml}, if there is one, and then those in {@code in.yaml}. The calls that it makes for the latter must equal
     * {@code out.yaml} by value. All pass through Chronicle's method writer and reader, which need its JVM flags.
     *
     * @param in the interface that the service implements
     * @param out the interface that it calls
     * @param services makes a service that calls the given {@code out}, such as {@code Oms::new}
     * @throws IllegalArgumentException if there is no such folder, or an interface has two methods of one name
     */
    public <I, O> Stream<DynamicTest> methods(Class<I> in, Class<O> out, Function<? super O, ? extends I> services) {
        MethodInterfaces.messagesOf(in);
        MethodInterfaces.messagesOf(out);
        return tests(
                CaseFiles.ofMethods(FileClaim.cases(context, key)),
                new MethodReplayer<>(settings(), in, out, services)::replay);
    }

    private ReplaySettings settings() {
        return new ReplaySettings(List.copyOf(offered), scrubber, wire, variations);
    }

    private Stream<DynamicTest> tests(Map<String, Path> cases, Function<GoldenFile, Runnable> replayer) {
        ReplayRun run = new ReplayRun(scrubber);
        List<DynamicTest> tests = new ArrayList<>();
        cases.forEach((name, path) -> {
            GoldenFile file = FileClaim.at(context, path);
            tests.add(DynamicTest.dynamicTest(name, path.toUri(), run.add(() -> replayer.apply(file))));
        });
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
