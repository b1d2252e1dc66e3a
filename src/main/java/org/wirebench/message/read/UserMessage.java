package org.wirebench.message.read;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.wirebench.message.Payloads;
import org.wirebench.message.StoredPayload;

/**
 * A user's own message, ready to be measured.
 *
 * @param source where its shape and values came from, in a sentence
 * @param notes what was assumed, a sentence each
 * @param leftOut how many of the file's messages the pool had no room for
 */
public record UserMessage(StoredPayload payload, String source, List<String> notes, int leftOut) {
    private static final int LONGEST_ID = 40;

    /** The shape, a line for each field. */
    public List<String> shape() {
        return ShapeText.lines(payload.shape());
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
