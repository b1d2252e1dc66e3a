package org.wirebench.message.read;

import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;
import org.wirebench.message.Shape.Scalar;
import org.wirebench.message.Values;
import org.wirebench.text.Kind;
import org.wirebench.text.Numerals;
import org.wirebench.text.Scalars;

/** Chooses the type of the single values at one path, and converts them to it. */
final class ScalarTypes {
    private static final int MOST_CONSTANTS = 1_000;
    private static final Pattern OCTAL = Pattern.compile("[-+]?0[0-7]+");

    private final Tape tape;
    private final Notes notes;

    ScalarTypes(Tape tape, Notes notes) {
        this.tape = tape;
        this.notes = notes;
    }

    /** The narrowest usual type that keeps every one of these like values. */
    Scalar guess(String path, int[] nodes) {
        Kind kind = tape.kind(nodes[0]);
        if (kind.isNumber()) {
            return number(path, nodes);
        } else if (kind == Kind.TEXT && OCTAL.matcher(tape.text(nodes[0])).matches()) {
            notes.at(path, "digits after a leading zero stay text, and are not read as octal");
        } else if (kind == Kind.TEXT) {
            ValueTypes.suggestion(Arrays.stream(nodes).mapToObj(tape::text))
                    .ifPresent(type -> notes.at(
                            path,
                            "text that looks like a " + type + ". With " + TypeOverrides.option(path, type)
                                    + ", binary formats carry it as one"));
        }
        return kind == Kind.BOOL ? Scalar.BOOL : kind == Kind.BINARY ? Scalar.BYTES : Scalar.TEXT;
    }

    /** The type that the user asked for, once every value is known to fit it. */
    Scalar require(String path, int[] nodes, String type) {
        Scalar scalar = Scalar.valueOf(type.toUpperCase(Locale.ROOT));
        boolean single = scalar == Scalar.FLOAT;
        boolean rounded = false;
        for (int node : nodes) {
            Object value = convert(tape, node, scalar);
            boolean inexact =
                    (value instanceof Float || value instanceof Double) && !Numerals.keeps(tape.text(node), single);
            if (value == null || (inexact && Numerals.whole(tape.text(node)) != null)) {
                throw misfit(
                        path, node, type, scalar == Scalar.BYTES ? "Write bytes in Base64" : "Choose another type");
            } else if (inexact && !rounded) {
                rounded = true;
                double near = single ? Scalars.widen((Float) value) : (Double) value;
                notes.at(path, "rounded to " + type + " as asked, so " + tape.show(node) + " is " + Scalars.real(near));
            }
        }
        return scalar;
    }

    /** The Java class for one of the {@link ValueTypes}, once every value is known to fit it. */
    Class<?> valueType(String path, int[] nodes, String type) {
        List<String> texts = Arrays.stream(nodes)
                .mapToObj(node -> tape.kind(node).isContainer() ? "" : tape.text(node))
                .toList();
        Class<?> found = ValueTypes.classFor(type, texts);
        for (int i = 0; i < nodes.length; i++) {
            if (!ValueTypes.holds(found, texts.get(i))) {
                throw misfit(path, nodes[i], type, "Write it like " + ValueTypes.example(type));
            }
        }
        return found;
    }

    /** With no constants listed, they are the values in the order in which they first appear. */
    Shape enumeration(String path, int[] nodes, List<String> listed) {
        Set<String> constants = new LinkedHashSet<>(listed);

        for (String constant : constants) {
            if (!Identifiers.isConstant(constant)) {
                throw new BadInputException(TypeOverrides.option(path, "enum") + " lists '" + constant
                        + "', which a Java enum cannot name. Use words of letters, digits and _, or leave it text.");
            }
        }
        for (int node : nodes) {
            if (tape.kind(node) != Kind.TEXT) {
                throw misfit(path, node, "enum", "An enum's values are text");
            } else if (!constants.add(tape.text(node))) {
                continue;
            }
            if (!listed.isEmpty()) {
                throw misfit(path, node, "enum", "Add it to the constants");
            } else if (!Identifiers.isConstant(tape.text(node))) {
                throw misfit(path, node, "enum", "A Java enum cannot name that constant, so leave it text");
            } else if (constants.size() > MOST_CONSTANTS) {
                throw misfit(path, node, "enum", "It has more than " + MOST_CONSTANTS + " values, so leave it text");
            }
        }
        if (constants.isEmpty()) {
            throw new BadInputException(path + " has no value to make an enum of. List them: "
                    + TypeOverrides.option(path, "enum:A,B") + ".");
        }
        return new Shape.Enumeration(TypeNames.PENDING, List.copyOf(constants));
    }

    SampleException misfit(String path, int node, String type, String remedy) {
        return new SampleException(
                tape.line(node), tape.show(node) + " does not fit " + TypeOverrides.option(path, type) + ". " + remedy);
    }

    /** The value as a payload holds it, or null if it does not fit. Text takes any single value, as it is spelled. */
    static @Nullable Object convert(Tape tape, int node, Scalar scalar) {
        Kind kind = tape.kind(node);
        if (kind.isContainer()) {
            return null;
        }
        String text = tape.text(node);
        return switch (scalar) {
            case TEXT -> text;
            case BOOL ->
                (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) ? Boolean.valueOf(text) : null;
            case BYTES -> kind == Kind.TEXT || kind == Kind.BINARY ? bytes(text) : null;
            case FLOAT, DOUBLE -> {
                Double near = Numerals.nearest(text, scalar == Scalar.FLOAT);
                yield near == null ? null : Values.number(scalar, near);
            }
            case INT8, INT16, INT32, INT64 -> {
                Long whole = Numerals.whole(text);
                Number narrow = whole == null ? null : (Number) Values.number(scalar, whole);
                yield narrow != null && Long.valueOf(narrow.longValue()).equals(whole) ? narrow : null;
            }
        };
    }

    private Scalar number(String path, int[] nodes) {
        int fraction = Arrays.stream(nodes)
                .filter(node -> tape.kind(node) == Kind.REAL)
                .findFirst()
                .orElse(-1);
        boolean wide = false;
        for (int node : nodes) {
            String text = tape.text(node);
            Long whole = tape.kind(node) == Kind.WHOLE ? Numerals.whole(text) : null;
            boolean kept = fraction < 0 ? whole != null : Numerals.keeps(text, false);
            if (!kept && Arrays.stream(nodes).mapToObj(tape::text).allMatch(ScalarTypes::isLong)) {
                notes.at(path, "int64, because a double would change " + tape.show(node));
                return Scalar.INT64;
            } else if (!kept && whole == null) {
                notes.at(
                        path,
                        "kept as text, because " + tape.show(node) + " is beyond "
                                + (fraction < 0 ? "a signed 64-bit integer" : "a double"));
                return Scalar.TEXT;
            } else if (!kept) {
                throw new SampleException.Conflict(
                        path,
                        tape.line(node),
                        path + " is " + text + " here, which a double would change, but " + tape.show(fraction)
                                + " on line " + tape.line(fraction) + ". " + TypeOverrides.option(path, "text")
                                + " keeps both");
            }
            wide |= whole != null && whole.longValue() != whole.intValue();
        }
        return fraction >= 0 ? Scalar.DOUBLE : wide ? Scalar.INT64 : Scalar.INT32;
    }

    private static boolean isLong(String text) {
        return !text.startsWith("-0") && Numerals.whole(text) != null;
    }

    private static byte @Nullable [] bytes(String base64) {
        try {
            boolean forUrls = base64.indexOf('-') >= 0 || base64.indexOf('_') >= 0;
            return (forUrls ? Base64.getUrlDecoder() : Base64.getDecoder()).decode(base64);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }
}
