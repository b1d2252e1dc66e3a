package org.wirebench.check;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.Fit;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.Shape;
import org.wirebench.message.StoredPayload;
import org.wirebench.message.UserPayload;
import org.wirebench.message.objects.UserObjects;

/**
 * Two versions of a message, of which the newer has one more optional field at its end. They have the same class names,
 * in separate class loaders, as two releases of an application would.
 */
final class Evolution implements Closeable {
    static final List<Matrix.Column> COLUMNS = List.of(
            new Matrix.Column("schema", "old reader, message with a new field"),
            new Matrix.Column("schema", "new reader, message without it"));
    private static final int ADDED_VALUE = 1_234_567;
    // These write single values before collections, so only a collection lands at the end, where their users would add.
    private static final Set<String> PACKED = Set.of("raw-struct", "bytes-marshallable", "bytes-marshallable-stopbit");

    private final BoundPayload bound;
    private final BoundPayload older;
    private final BoundPayload appended;
    private final BoundPayload appendedInList;
    private final boolean ownsOlder;
    private final Map<String, @Nullable Object> oldMessage;
    private final String added;

    Evolution(BoundPayload bound, List<CodecProvider> providers, Path folder) throws IOException {
        this.bound = bound;
        // A hand-written adapter has no second version, and nor has a user's class or schema.
        Payload payload = bound.payload();
        if (payload instanceof UserPayload user) {
            payload = new StoredPayload(
                    user.id(),
                    user.kinds().get(0),
                    List.of(ProbeMessage.ordinary(user.kinds().get(0))));
        } else if (payload.id().equals(Payloads.SIX_FIELD.id())) {
            payload = Payloads.SIX_FIELD_GENERATED;
        }
        ownsOlder = payload != bound.payload();
        older = ownsOlder ? bound.codecs().bind(payload, providers, Files.createTempDirectory(folder, "old")) : bound;
        Shape.Struct shape = older.payload().shape();
        Identifiers taken = new Identifiers();
        shape.fields().forEach(field -> taken.identifier(field.identifier()));
        added = taken.identifier("newField");
        oldMessage = ProbeMessage.ordinary(shape);
        appended = grow(
                Shape.Scalar.INT32, providers.stream().filter(p -> !isPacked(p)).toList(), folder);
        appendedInList = grow(
                new Shape.ListOf(Shape.Scalar.INT32),
                providers.stream().filter(Evolution::isPacked).toList(),
                folder);
    }

    /** Exact if the fields that it knows are as they were sent. */
    Cell oldReader(CodecProvider provider) throws TrialSetupException {
        BoundPayload newer = newerFor(provider);
        Map<String, @Nullable Object> newMessage = newer.payload().sample();
        try (Endpoint<?> reader = sound(older, provider, oldMessage);
                Endpoint<?> writer = sound(newer, provider, newMessage)) {
            byte[] bytes = AvroResolution.deliver(provider, writer.write(newMessage), newer, older);
            return Cell.comparing(oldMessage, reader.read(bytes));
        } catch (Endpoint.Refused e) {
            return e.cell();
        }
    }

    /** Exact if the new field is null, even in a reader whose buffer and target have held a value for it. */
    Cell newReader(CodecProvider provider) throws TrialSetupException {
        BoundPayload newer = newerFor(provider);
        Map<String, @Nullable Object> newMessage = newer.payload().sample();
        try (Endpoint<?> writer = sound(older, provider, oldMessage);
                Endpoint<?> reader = sound(newer, provider, newMessage)) {
            byte[] bytes = AvroResolution.deliver(provider, writer.write(oldMessage), older, newer);
            Cell fresh = Cell.comparing(with(null), reader.read(bytes));
            if (!fresh.isExact()) {
                return fresh;
            }
            reader.read(reader.write(newMessage));
            return Cell.comparing(with(null), reader.read(bytes)).prefixed("after a newer message, ");
        } catch (Endpoint.Refused e) {
            return e.cell();
        }
    }

    @Override
    public void close() throws IOException {
        appended.close();
        appendedInList.close();
        if (ownsOlder) {
            older.close();
        }
    }

    private BoundPayload newerFor(CodecProvider provider) throws TrialSetupException {
        Fit<?> fit = BoundCodec.of(bound, provider).fit();
        if (fit.manner() == Fit.Manner.LIBRARYS_BINDING
                || (!(provider instanceof GeneratedProvider) && fit.form() instanceof UserObjects)) {
            throw new TrialSetupException("it takes your own class, of which there is no second version");
        }
        return isPacked(provider) ? appendedInList : appended;
    }

    private BoundPayload grow(Shape kind, List<CodecProvider> providers, Path folder) throws IOException {
        Shape.Struct shape = older.payload().shape();
        List<Shape.Field> fields = new ArrayList<>(shape.fields());
        fields.add(new Shape.Field(added, new Shape.OptionalOf(kind)));
        Payload grown = new StoredPayload(
                older.payload().id(),
                new Shape.Struct(shape.name(), fields, shape.tuple()),
                List.of(with(kind instanceof Shape.ListOf ? List.of(ADDED_VALUE) : ADDED_VALUE)));
        return older.codecs()
                .bind(
                        grown,
                        providers.stream()
                                .map(provider -> SbeVersioning.since(older, provider))
                                .toList(),
                        Files.createTempDirectory(folder, "new"));
    }

    private static boolean isPacked(CodecProvider provider) {
        return provider instanceof GeneratedProvider && PACKED.contains(provider.id());
    }

    /** Only a version that reads its own bytes can be blamed for failing on the other's. */
    private static Endpoint<?> sound(
            BoundPayload version, CodecProvider provider, Map<String, @Nullable Object> message)
            throws TrialSetupException {
        BoundCodec subject = BoundCodec.of(version, provider);
        Cell own = subject.carry(message);
        if (!own.isExact()) {
            throw new TrialSetupException("one version cannot read itself: " + own.detail());
        }
        return subject.endpoint();
    }

    private Map<String, @Nullable Object> with(@Nullable Object value) {
        Map<String, @Nullable Object> message = new LinkedHashMap<>(oldMessage);
        message.put(added, value);
        return message;
    }
}
