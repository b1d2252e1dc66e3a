package org.wirebench.protocol.wire;

import java.util.ArrayList;
import java.util.List;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.bytes.MethodReader;
import net.openhft.chronicle.core.Jvm;
import net.openhft.chronicle.wire.BinaryMethodWriterInvocationHandler;
import net.openhft.chronicle.wire.VanillaMethodReader;
import net.openhft.chronicle.wire.Wire;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Call;
import org.wirebench.protocol.value.MethodInterfaces;

/**
 * The calls of one interface, through Chronicle's own method writer and method reader. They are its reflective ones, since
 * the generated ones need a compiler and more JVM flags. As in a service, the reader refills one object for each argument.
 */
public final class MethodWire {
    private final Class<?> api;
    private final Documents documents;
    private final Wire out;
    private final Wire in;
    private final Object handler;
    private final BinaryMethodWriterInvocationHandler writer;
    private final MethodReader reader;
    private final List<Call.Step> arrived = new ArrayList<>();

    /** Without a wire it is BinaryWire at fixed widths, which changes no number. */
    public MethodWire(Class<?> api, @Nullable WireType wire) {
        this.api = api;
        documents = wire == null ? Documents.losslessBothWays() : Documents.on(wire);
        out = documents.open(Bytes.allocateElasticOnHeap());
        in = documents.open(Bytes.allocateElasticOnHeap());
        handler = MethodInterfaces.proxy(api, null, call -> null);
        writer = new BinaryMethodWriterInvocationHandler(api, false, () -> out);
        writer.useMethodIds(true);
        reader = documents.attempt(
                "make a method reader for " + api.getSimpleName(),
                () -> new VanillaMethodReader(
                        in,
                        false,
                        (name, value) -> {
                            throw unknown("'" + name + "'");
                        },
                        (id, rest) -> {
                            throw unknown("with the id " + id);
                        },
                        (method, target, arguments, invocation) -> {
                            arrived.add(Call.Step.of(method, arguments));
                            return target;
                        },
                        null,
                        any -> true,
                        handler));
    }

    /** One size-prefixed document. */
    public byte[] encode(Call call) {
        return documents.attempt("write " + api.getSimpleName() + "." + call.name(), () -> {
            out.reset();
            for (Call.Step step : call.steps()) {
                write(step);
            }
            return out.bytes().toByteArray();
        });
    }

    public Call decode(byte[] document) {
        return documents.attempt("read a call of " + api.getSimpleName(), () -> {
            SizePrefix.requireWhole(document);
            arrived.clear();
            in.reset();
            in.bytes().write(document);
            reader.readOne();
            if (arrived.isEmpty()) {
                throw new IllegalArgumentException("the method reader made no call");
            }
            return new Call(api, List.copyOf(arrived));
        });
    }

    /** What the reader makes of what the writer wrote. */
    public Call carry(Call call) {
        Call copy = decode(encode(call));
        if (!names(copy).equals(names(call))) {
            String place = api.getSimpleName() + "." + call.name() + " arrived as " + names(copy);
            throw new WireException(place, place, null);
        }
        return copy;
    }

    private void write(Call.Step step) {
        try {
            writer.invoke(handler, step.method(), step.arguments().toArray());
        } catch (Throwable e) {
            throw Jvm.rethrow(e);
        }
    }

    private static List<String> names(Call call) {
        return call.steps().stream().map(step -> step.method().getName()).toList();
    }

    private IllegalArgumentException unknown(String method) {
        return new IllegalArgumentException(api.getSimpleName() + " has no method " + method);
    }
}
