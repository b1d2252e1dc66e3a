package org.wirebench.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.Fit;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.UserPayload;
import org.wirebench.message.Values;
import org.wirebench.message.objects.UserObjects;

/** A codec bound to a shape. Each trial gets instances of its own. */
record BoundCodec(Fit<?> fit) {
    private static final int FIRST_PLACES_ALONE = 20;

    static BoundCodec of(BoundPayload bound, CodecProvider provider) throws TrialSetupException {
        try {
            return new BoundCodec(bound.fit(provider));
        } catch (UnsupportedShapeException e) {
            throw new TrialSetupException("unsupported: " + e.getMessage());
        }
    }

    Cell carryOrdinary() {
        return ordinaryOfEachKind().stream()
                .map(this::carry)
                .filter(cell -> !cell.isExact())
                .findFirst()
                .orElse(Cell.EXACT);
    }

    Cell carrySample() {
        return carry(fit.payload().sample());
    }

    Endpoint<?> endpoint() {
        return new Endpoint<>(fit);
    }

    private Shape.Struct shape() {
        Shape.Struct shape = fit.form().shape();
        // No kind of a mix is optional in its own messages.
        return fit.payload() instanceof UserPayload user && user.mixed()
                ? new Shape.Struct(
                        shape.name(),
                        shape.fields().stream()
                                .map(kind ->
                                        new Shape.Field(kind.name(), kind.identifier(), Shapes.required(kind.shape())))
                                .toList())
                : shape;
    }

    private List<Map<String, @Nullable Object>> ordinaryOfEachKind() {
        Set<Integer> seen = new HashSet<>();
        List<Map<String, @Nullable Object>> messages = fit.payload() instanceof UserPayload user
                ? user.messages()
                : List.of(fit.payload().sample());
        return messages.stream()
                .filter(message -> seen.add(fit.payload().kindOf(message)))
                .map(fit::ordinary)
                .toList();
    }

    /** Not text that stands for another type, nor a field whose own class refuses the value. */
    private List<ValueEdit.Place> places(ValueEdit edit, Map<String, @Nullable Object> ordinary) {
        return edit.places(shape(), ordinary).stream()
                .filter(place -> !(fit.form() instanceof UserObjects objects)
                        || ((edit.value() == null || !objects.isConverted(place.path()))
                                && canBuild(objects, edit.apply(shape(), ordinary, List.of(place)))))
                .toList();
    }

    private static boolean canBuild(UserObjects objects, Map<String, @Nullable Object> values) {
        try {
            objects.toMessage(values);
            return true;
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }

    Cell carry(Map<String, @Nullable Object> message) {
        try (Endpoint<?> writer = endpoint();
                Endpoint<?> reader = endpoint()) {
            return writer.sendTo(reader, message);
        }
    }

    /** The worst outcome of the column's values, with the first example of each way in which they went wrong. */
    Cell carry(AwkwardValues awkward) {

        Map<Cell.Outcome, List<Finding>> findings = new EnumMap<>(Cell.Outcome.class);
        try (Endpoint<?> writer = endpoint();
                Endpoint<?> reader = endpoint()) {
            for (Map<String, @Nullable Object> ordinary : ordinaryOfEachKind()) {
                for (ValueEdit edit : awkward.edits()) {
                    List<ValueEdit.Place> places = places(edit, ordinary);
                    if (!places.isEmpty()) {
                        Cell cell = send(edit, places, ordinary, writer, reader);
                        findings.computeIfAbsent(cell.outcome(), unused -> new ArrayList<>())
                                .add(new Finding(edit, ordinary, places, cell));
                    }
                }
            }
        }
        int tried = findings.values().stream().mapToInt(List::size).sum();
        List<String> details = new ArrayList<>();
        findings.forEach((outcome, alike) -> {
            if (outcome != Cell.Outcome.EXACT) {
                String share = tried == 1 ? "" : alike.size() + " of " + tried + ", such as ";
                Finding first = alike.get(0);
                details.add(
                        0,
                        share
                                + (outcome == Cell.Outcome.REFUSED ? locate(first) : "")
                                + first.cell().detail());
            }
        });
        return findings.isEmpty() ? Cell.NOT_TRIED : new Cell(Collections.max(findings.keySet()), details);
    }

    /** An error in one place must not hide a silent change in another, so after an error places are tried alone. */
    private Cell send(
            ValueEdit edit,
            List<ValueEdit.Place> places,
            Map<String, @Nullable Object> ordinary,
            Endpoint<?> writer,
            Endpoint<?> reader) {
        Cell together = writer.sendTo(reader, edit.apply(shape(), ordinary, places));
        if (together.outcome() != Cell.Outcome.REFUSED) {
            return together;
        }
        return ValueEdit.some(places, FIRST_PLACES_ALONE).stream()
                .map(only -> writer.sendTo(reader, edit.apply(shape(), ordinary, List.of(only))))
                .filter(alone -> alone.outcome() == Cell.Outcome.CHANGED)
                .findFirst()
                .orElse(together);
    }

    /** An exception seldom names the field, so this halves the places that are filled until one is left to blame. */
    private String locate(Finding refusal) {
        Map<String, @Nullable Object> ordinary = refusal.ordinary();
        int accepted = 0;
        int refused = refusal.places().size();
        while (refused - accepted > 1) {
            int places = (accepted + refused) / 2;
            if (carry(refusal.edit().apply(shape(), ordinary, refusal.places().subList(0, places)))
                            .outcome()
                    == Cell.Outcome.REFUSED) {
                refused = places;
            } else {
                accepted = places;
            }
        }
        return refusal.places().get(refused - 1).path() + ": "
                + Values.show(refusal.edit().value()) + " threw on ";
    }

    private record Finding(
            ValueEdit edit, Map<String, @Nullable Object> ordinary, List<ValueEdit.Place> places, Cell cell) {}
}
