package org.wirebench.protocol.golden;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.value.MethodInterfaces;
import org.wirebench.protocol.value.Snapshot;
import org.wirebench.protocol.value.ToJava;
import org.wirebench.text.Value;

/** What today's code loses of an old message. A new field is no loss, nor is a value that a renamed field has. */
final class Losses {
    private static final List<Value> ZEROS = List.of(
            new Value.Int(0),
            new Value.Real(0),
            new Value.Bool(false),
            new Value.Text(""),
            new Value.Sequence(List.of()),
            new Value.Mapping(List.of()));

    private final Snapshot snapshot;
    private final List<String> lines = new ArrayList<>();

    private final BooleanSupplier sameBytes;

    /** {@code sameBytes} tells whether today's code writes the old bytes again, so that no name is in them. */
    private Losses(Snapshot snapshot, BooleanSupplier sameBytes) {
        this.snapshot = snapshot;
        this.sameBytes = sameBytes;
    }

    static List<String> of(Pin pin, Serializer serializer) {
        Recorded today;
        try {
            today = Pin.decode(serializer, pin.bytes());
        } catch (IllegalArgumentException e) {
            List<String> lines = new ArrayList<>();
            blamed(root(pin), pin.value(), String.valueOf(e.getMessage()), lines);
            lines.add(e.getMessage() + ". It held " + Changes.show(pin.value()));
            return lines;
        }
        if (serializer.isOwn() && !pin.name().equals(pin.type()) && !pin.name().equals(today.type())) {
            return List.of(pin.name() + " came back as a " + today.type());
        }
        if (serializer.carriesCalls()
                && pin.value() instanceof Value.Mapping old
                && today.body() instanceof Value.Mapping now) {
            Set<String> methods = MethodInterfaces.namesIn(serializer.type());
            if (old.entries().stream()
                    .anyMatch(call -> now.get(call.name()).isEmpty() && methods.contains(call.name()))) {
                return List.of(pin.type() + ": " + Changes.show(old) + " came back as a call of another method, "
                        + Changes.show(now));
            }
        }
        Losses losses = new Losses(
                today.snapshot(), () -> Arrays.equals(serializer.encode(serializer.decode(pin.bytes())), pin.bytes()));
        losses.compare(root(pin), pin.value(), today.body());
        return losses.lines;
    }

    private static String root(Pin pin) {
        return pin.via().equals(Serializer.OWN) ? pin.name() : pin.type();
    }

    /** Lists the fields that a decoder's complaint quotes. */
    private static void blamed(String path, Value old, String complaint, List<String> lines) {
        if (old instanceof Value.Mapping fields) {
            for (Value.Entry field : fields.entries()) {
                if (complaint.contains("'" + field.name() + "'") || complaint.contains('"' + field.name() + '"')) {
                    lines.add(path + "." + field.name() + ": was " + Changes.show(field.value())
                            + ", and nothing came back");
                }
                blamed(path + "." + field.name(), field.value(), complaint, lines);
            }
        } else {
            ValueParts.of(old).stream()
                    .limit(1)
                    .forEach(part ->
                            blamed(old instanceof Value.Sequence ? path + "[0]" : path, part, complaint, lines));
        }
    }

    private void compare(String path, Value old, Value today) {
        if (old instanceof Value.Mapping before && today instanceof Value.Mapping after && !snapshot.isMap(today)) {
            fields(path, before, after);
        } else if (old instanceof Value.Mapping before
                && today instanceof Value.Mapping after
                && keys(before).equals(keys(after))) {
            for (int i = 0; i < before.entries().size(); i++) {
                compare(
                        path + "." + before.entries().get(i).name(),
                        before.entries().get(i).value(),
                        after.entries().get(i).value());
            }
        } else if (old instanceof Value.Sequence before
                && today instanceof Value.Sequence after
                && before.items().size() == after.items().size()) {
            for (int i = 0; i < before.items().size(); i++) {
                compare(
                        path + "[" + i + "]",
                        before.items().get(i),
                        after.items().get(i));
            }
        } else if (old instanceof Value.Typed before
                && today instanceof Value.Typed after
                && before.type().equals(after.type())) {
            compare(path, before.value(), after.value());
        } else if (!old.equals(today) && !snapshot.standsFor(today, old) && !isWidened(old, today)) {
            lines.add(path + ": was " + Changes.show(old) + ", and came back as " + Changes.show(today));
        }
    }

    private void fields(String path, Value.Mapping before, Value.Mapping after) {
        Set<Value> oldKeys = new HashSet<>(keys(before));
        Map<Value, Deque<Value>> current = new HashMap<>();
        after.entries()
                .forEach(field -> current.computeIfAbsent(field.key(), key -> new ArrayDeque<>())
                        .add(field.value()));
        List<Value.Entry> added = new ArrayList<>(after.entries().stream()
                .filter(field -> !oldKeys.contains(field.key()))
                .toList());
        for (Value.Entry field : before.entries()) {
            Value today = current.getOrDefault(field.key(), new ArrayDeque<>()).poll();
            String place = path + "." + field.name();
            if (today != null) {
                compare(place, field.value(), today);
            } else if (!(field.value() instanceof Value.Null)) {
                added.stream()
                        .filter(other -> keeps(field.value(), other.value())
                                && (!isDefault(other, after) || sameBytes.getAsBoolean()))
                        .findFirst()
                        .ifPresentOrElse(
                                added::remove,
                                () -> lines.add(place + ": was " + Changes.show(field.value())
                                        + ", and nothing came back under that name"
                                        + (added.isEmpty()
                                                ? ""
                                                : ". What is new came back as "
                                                        + Changes.show(new Value.Mapping(added)))));
            }
        }
    }

    /** Such a value would be there even if the decoder had skipped the old field. */
    private boolean isDefault(Value.Entry field, Value.Mapping fields) {
        Optional<Class<?>> owner = snapshot.ownerOf(fields);
        if (owner.isEmpty() || ZEROS.contains(field.value()) || snapshot.standsFor(field.value(), new Value.Int(0))) {
            return owner.isPresent();
        }
        try {
            return !owner.get().isRecord()
                    && Recording.SNAPSHOTS.snapshot(Members.of(owner.get()).blank()) instanceof Value.Mapping blank
                    && blank.entries().contains(field);
        } catch (ReflectiveOperationException | RuntimeException noBlank) {
            return false;
        }
    }

    private boolean keeps(Value old, Value today) {
        Losses trial = new Losses(snapshot, sameBytes);
        trial.compare("", old, today);
        return trial.lines.isEmpty();
    }

    private static boolean isWidened(Value old, Value today) {
        return old instanceof Value.Int whole
                && ToJava.exactDouble(whole.value())
                        .map(Value.Real::new)
                        .filter(today::equals)
                        .isPresent();
    }

    private static List<Value> keys(Value.Mapping mapping) {
        return mapping.entries().stream().map(Value.Entry::key).toList();
    }
}
