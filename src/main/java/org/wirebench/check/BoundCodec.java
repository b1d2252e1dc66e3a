package org.wirebench.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Support;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;

/** A codec bound to a shape. Each trial gets instances of its own. */
record BoundCodec(Shape.Struct shape, Support.Supported<?> support) {
    private static final int FIRST_PLACES_ALONE = 20;

    static BoundCodec of(BoundPayload bound, CodecProvider provider) throws TrialSetupException {
        Support support = bound.supportFor(provider);
        if (support instanceof Support.Supported<?> supported) {
            return new BoundCodec(bound.payload().shape(), supported);
        }
        throw new TrialSetupException("unsupported: " + ((Support.Unsupported) support).reason());
    }

    Cell carryOrdinary() {
        return carry(ProbeMessage.ordinary(shape));
    }

    Endpoint<?> endpoint() {
        return new Endpoint<>(shape, support);
    }

    Cell carry(Map<String, @Nullable Object> message) {
        try (Endpoint<?> writer = endpoint();
                Endpoint<?> reader = endpoint()) {
            return writer.sendTo(reader, message);
        }
    }

    /** The worst outcome of the column's values, with the first example of each way in which they went wrong. */
    Cell carry(AwkwardValues awkward) {
        Map<String, @Nullable Object> ordinary = ProbeMessage.ordinary(shape);
        Map<Cell.Outcome, List<Finding>> findings = new EnumMap<>(Cell.Outcome.class);
        try (Endpoint<?> writer = endpoint();
                Endpoint<?> reader = endpoint()) {
            for (ValueEdit edit : awkward.edits()) {
                List<ValueEdit.Place> places = edit.places(shape, ordinary);
                if (!places.isEmpty()) {
                    Cell cell = send(edit, places, ordinary, writer, reader);
                    findings.computeIfAbsent(cell.outcome(), unused -> new ArrayList<>())
                            .add(new Finding(edit, places, cell));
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
                                + (outcome == Cell.Outcome.REFUSED ? locate(first, ordinary) : "")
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
        Cell together = writer.sendTo(reader, edit.apply(shape, ordinary, places));
        if (together.outcome() != Cell.Outcome.REFUSED) {
            return together;
        }
        return ValueEdit.some(places, FIRST_PLACES_ALONE).stream()
                .map(only -> writer.sendTo(reader, edit.apply(shape, ordinary, List.of(only))))
                .filter(alone -> alone.outcome() == Cell.Outcome.CHANGED)
                .findFirst()
                .orElse(together);
    }

    /** An exception seldom names the field, so this halves the places that are filled until one is left to blame. */
    private String locate(Finding refusal, Map<String, @Nullable Object> ordinary) {
        int accepted = 0;
        int refused = refusal.places().size();
        while (refused - accepted > 1) {
            int places = (accepted + refused) / 2;
            if (carry(refusal.edit().apply(shape, ordinary, refusal.places().subList(0, places)))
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

    private record Finding(ValueEdit edit, List<ValueEdit.Place> places, Cell cell) {}
}
