package org.wirebench.protocol.golden;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.wirebench.text.Composer;
import org.wirebench.text.Dialect;
import org.wirebench.text.Kind;
import org.wirebench.text.TreeBuilder;
import org.wirebench.text.Value;

/** Finds a field in a document's text, because values do not remember their lines. */
final class FieldLines implements TreeBuilder<FieldLines.Place> {
    private final Deque<Place> open = new ArrayDeque<>();
    private int start;

    private FieldLines() {}

    /** From 1: the line of the last step that exists. A step is a field's name or a list's index. */
    static int find(String document, List<Object> steps) {
        FieldLines lines = new FieldLines();
        Place place = new Composer<>(document, Dialect.ANY, Value.MAX_DEPTH, lines)
                .next()
                .orElseThrow();
        int line = lines.start;
        for (Object step : steps) {
            int index = place.indexOf(step);
            if (index < 0) {
                break;
            }
            line = place.children().get(index).line();
            place = place.children().get(place.kind() == Kind.OBJECT ? index + 1 : index);
        }
        return line;
    }

    @Override
    public void document(boolean metaData, int line) {
        start = line;
    }

    @Override
    public Place scalar(Kind kind, String spelling, String type, int line) {
        Place place = new Place(kind, spelling, line, new ArrayList<>());
        if (!open.isEmpty()) {
            open.element().children().add(place);
        }
        return place;
    }

    @Override
    public void open(Kind kind, String type, int line) {
        open.push(scalar(kind, "", type, line));
    }

    @Override
    public Place close() {
        return open.pop();
    }

    @Override
    public void alias(Place value, int line) {
        scalar(Kind.ALIAS, value.spelling(), "", line);
    }

    record Place(Kind kind, String spelling, int line, List<Place> children) {
        /** Of the item, or of the field's key; -1 if there is none. */
        int indexOf(Object step) {
            boolean object = kind == Kind.OBJECT;
            for (int i = 0; i < children.size(); i += object ? 2 : 1) {
                if (step.equals(object ? children.get(i).spelling() : i)) {
                    return i;
                }
            }
            return -1;
        }
    }
}
