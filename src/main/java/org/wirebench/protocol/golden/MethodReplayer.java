package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.wirebench.protocol.value.Call;
import org.wirebench.protocol.value.CallFile;
import org.wirebench.protocol.value.MethodInterfaces;
import org.wirebench.protocol.value.ToJava;
import org.wirebench.protocol.value.WrittenCall;
import org.wirebench.protocol.wire.WireMessages;
import org.wirebench.text.YamlException;

/** Makes the calls in a folder's {@code in.yaml} on a service, and checks or updates its {@code out.yaml}. */
public record MethodReplayer<O>(ReplaySettings settings, Class<?> in, Class<O> out, Function<? super O, ?> services) {
    private static final List<String> SETUP = List.of("setup.yaml", "_setup.yaml");

    /** Runs a case and writes nothing. What it returns passes, fails or writes. */
    public Runnable replay(GoldenFile input) {
        CallFile calls =
                CallFile.of(input.read().orElseThrow(() -> new IllegalArgumentException(input.path() + " is missing")));
        List<List<WrittenCall>> documents = documents(input, calls);
        if (documents.isEmpty()) {
            throw new IllegalArgumentException(
                    input.path() + ":1: there is no call here. Write one like 'method: { field: value }'");
        }
        GoldenFile output = input.sibling(CallFile.OUT);
        OutFile expected = new OutFile(output, out, calls, documents.size());
        Placeholders placeholders = new Placeholders();
        Player player = player(input, placeholders);
        List<Player.Turn> turns = new ArrayList<>();
        for (List<WrittenCall> document : documents) {
            expected.begin(document.get(0));
            for (WrittenCall call : document) {
                List<Recorded> came = send(player, input, call);
                List<Player.Written> replies = settings.asWritten(expected.next(came.size()), came, placeholders);
                expected.add(replies);
                turns.add(new Player.Turn(written(call), replies));
            }
        }
        Runnable variations = new Variations(settings, turns, true, fresh -> player(input, fresh)).run(output);
        return () -> {
            expected.settle();
            variations.run();
        };
    }

    static Player.Written written(WrittenCall call) {
        return new Player.Written(call.name(), call.body());
    }

    /** The calls of each document that has any. */
    private List<List<WrittenCall>> documents(GoldenFile file, CallFile calls) {
        try {
            return calls.pieces().stream()
                    .map(piece -> WrittenCall.in(piece, in))
                    .filter(document -> !document.isEmpty())
                    .toList();
        } catch (YamlException e) {
            throw new IllegalArgumentException(e.in(file.path()), e);
        }
    }

    private List<Recorded> send(Player player, GoldenFile file, WrittenCall call) {
        try {
            return player.send(written(call)).orFail(file.path() + ":" + call.line(), call.name(), settings.scrubber());
        } catch (ToJava.Misfit e) {
            int line = Math.max(
                    call.body().entries().size() == 1 ? call.line() : 0,
                    call.piece().inFile(FieldLines.find(call.piece().text(), e.steps())));
            throw new IllegalArgumentException(file.path() + ":" + line + ": " + e.getMessage(), e);
        }
    }

    /** A new service that has had the setup calls. What it sent until then is dropped. */
    private Player player(GoldenFile input, Placeholders placeholders) {
        WireMessages.requireAccess();
        Replies replies = new Replies(settings, new WireTrips(settings.scrubber()));
        O proxy = MethodInterfaces.proxy(out, null, call -> {
            replies.add(call);
            return null;
        });
        Object service = requireNonNull(services.apply(proxy), "the service is null");
        replies.of(() -> null);
        ToJava toJava = Recording.reader(settings.offered(), placeholders::fill).withDefaults();
        WireTrips trips = new WireTrips(settings.scrubber());
        Player player = message -> {
            Call call = WrittenCall.toCall(in, message.body(), toJava);
            settings.snapshot(call, trips);
            Call arrived = trips.through(settings.wire(), call);
            return replies.of(() -> {
                arrived.invokeOn(service);
                MethodInterfaces.requireNoOpenChain(proxy);
                return null;
            });
        };
        for (String name : SETUP) {
            GoldenFile setup = input.sibling(name);
            setup.read()
                    .ifPresent(text -> documents(setup, CallFile.of(text))
                            .forEach(document -> document.forEach(call -> send(player, setup, call))));
        }
        return player;
    }
}
