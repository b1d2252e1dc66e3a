package org.wirebench.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;

/** One awkward value, and the places in a message that can take it. */
record ValueEdit(BiPredicate<Role, Shape> fits, @Nullable Object value) {
    private static final int MOST_CHARACTERS = 1_000_000;

    /** Every place that fits, or fewer if the value is very long.  Where {@code message} has a null, there is none. */
    List<Place> places(Shape.Struct shape, Map<String, @Nullable Object> message) {
        List<Place> places = new ArrayList<>();
        inside("", "", shape, message, places, unused -> false);
        int length = value instanceof String text ? text.length() : 0;
        return some(places, MOST_CHARACTERS / (length + 1));
    }

    /** The {@code first} few, and then one of each kind that they leave out. */
    static List<Place> some(List<Place> places, int first) {
        Set<String> kinds = new HashSet<>();
        List<Place> some = new ArrayList<>();
        for (Place place : places) {
            if (kinds.add(place.kind()) || some.size() < first) {
                some.add(place);
            }
        }
        return some;
    }

    /** Fills the chosen places, in a copy of {@code message}. */
    Map<String, @Nullable Object> apply(Shape.Struct shape, Map<String, @Nullable Object> message, List<Place> chosen) {
        return Values.map(inside("", "", shape, message, new ArrayList<>(), Set.copyOf(chosen)::contains));
    }

    private @Nullable Object at(
            String path,
            String within,
            Role role,
            Shape shape,
            @Nullable Object old,
            List<Place> places,
            Predicate<Place> chosen) {
        if (old == null) {
            return null;
        }
        Shape required = Shapes.required(shape);
        String kind = within + "/" + role + (shape instanceof Shape.OptionalOf ? "?" : " ")
                + (required instanceof Shape.Scalar
                        ? required
                        : required.getClass().getSimpleName());
        if (fits.test(role, shape)) {
            Place place = new Place(places.size(), path, kind);
            places.add(place);
            return chosen.test(place) ? value : old;
        }
        return inside(path, kind, required, old, places, chosen);
    }

    private @Nullable Object inside(
            String path, String kind, Shape shape, @Nullable Object old, List<Place> places, Predicate<Place> chosen) {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        if (!(old instanceof Map<?, ?> || old instanceof List<?>)) {
            return old;
        } else if (shape instanceof Shape.Struct struct) {
            for (Shape.Field field : struct.fields()) {
                String inner = Shapes.path(path, field.name());
                Object part = Values.map(old).get(field.name());
                entries.put(field.name(), at(inner, kind, Role.FIELD, field.shape(), part, places, chosen));
            }
            return entries;
        } else if (shape instanceof Shape.MapOf map) {
            Values.map(old).forEach((key, item) -> {
                Object newKey =
                        entries.isEmpty() ? at(path, kind, Role.KEY, Shape.Scalar.TEXT, key, places, chosen) : key;
                entries.put(
                        String.valueOf(newKey), at(path + ".*", kind, Role.ITEM, map.value(), item, places, chosen));
            });
            return entries;
        } else if (shape instanceof Shape.ListOf list) {
            List<@Nullable Object> items = new ArrayList<>();
            Values.list(old)
                    .forEach(item -> items.add(at(path + "[]", kind, Role.ITEM, list.element(), item, places, chosen)));
            return items;
        }
        return old;
    }

    /** An item is a list's element or a map's value. */
    enum Role {
        FIELD,
        ITEM,
        KEY
    }

    /** Places of one {@code kind} have the same type inside the same containers, so a codec runs like code for them. */
    record Place(int number, String path, String kind) {}
}
