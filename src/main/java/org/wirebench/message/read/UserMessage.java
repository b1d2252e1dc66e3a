package org.wirebench.message.read;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.Shape;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;

/**
 * A user's own message, ready to be measured.
 *
 * @param source where its shape and values came from, in a sentence
 * @param notes what was assumed, a sentence each
 * @param leftOut how many of the file's messages the pool had no room for
 */
public record UserMessage(Payload payload, String source, List<String> notes, int leftOut) {
    private static final int LONGEST_ID = 40;

    /** The shape, a line for each field. */
    public List<String> shape() {
        List<Shape.Struct> kinds = payload instanceof UserPayload user ? user.kinds() : List.of(payload.shape());
        return kinds.stream()
                .filter(kind -> !kind.equals(UserPayload.NO_SHAPE))
                .flatMap(kind -> ShapeText.lines(kind).stream())
                .toList();
    }

    /** For objects: the codec of the user's schema takes the {@code capture}, and the others take these. */
    public UserMessage beside(UserMessage capture) {
        UserPayload objects = (UserPayload) payload;
        UserPayload captured = (UserPayload) capture.payload;
        Subject.Instances own = (Subject.Instances) objects.subject();
        String codec = ((Subject.Capture) captured.subject()).codec();
        return new UserMessage(
                objects.with(new Subject.Instances(
                        own.root(), own.method(), own.mapper(), own.kinds(), own.classes(), captured)),
                "The two sides carry different messages. For " + codec + ": " + capture.source + " For the others: "
                        + source,
                Stream.concat(notes.stream(), capture.notes.stream()).toList(),
                leftOut + capture.leftOut);
    }

    /** All that there is to say of it, ending in a newline. */
    public String describe() {
        List<String> lines = new ArrayList<>(List.of(payload.id() + ": " + source));
        lines.addAll(shape());
        notes.forEach(note -> lines.add("Note: " + note));
        return String.join(System.lineSeparator(), lines) + System.lineSeparator();
    }

    /** A payload id like {@code name} that no built-in payload has, even with the hyphens taken out. */
    static String id(String name) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        String id = words.substring(0, Math.min(words.length(), LONGEST_ID)).replaceAll("^-|-$", "");
        boolean taken = Payloads.all().stream()
                .anyMatch(payload -> payload.id().replace("-", "").equals(id.replace("-", "")));
        return id.isEmpty() ? "message" : taken ? "my-" + id : id;
    }
}
