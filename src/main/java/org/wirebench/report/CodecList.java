package org.wirebench.report;

import java.util.List;
import java.util.Map;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.Payloads;

/** The output of the {@code list} command: everything that can be selected for a run. */
public final class CodecList {
    private static final int WIDTH = 120;
    private static final int TEXT_COLUMN = 30;

    private final StringBuilder out = new StringBuilder();
    private boolean failure;

    /** {@code more} is further headings, with ids and their summaries. */
    public CodecList(Registry registry, Map<String, Map<String, String>> more) {
        heading("Codecs");
        registry.all().forEach(this::codec);
        entry(Registry.NOOP, "The control, in every run: the same loop with no codec in it");
        heading("Payloads");
        Payloads.all().forEach(payload -> entry(payload.id(), payload.summary()));
        more.forEach((title, choices) -> {
            heading(title);
            choices.forEach(this::entry);
        });
    }

    /** Lines of at most 120 columns, each ending in a line break. */
    public String text() {
        return out.toString();
    }

    /** Whether some provider could not describe itself. */
    public boolean hasFailure() {
        return failure;
    }

    private void codec(CodecProvider provider) {
        try {
            Library library = provider.library();
            List<String> caveats = provider.caveats();
            entry(provider.id(), library.name() + " " + library.version());
            caveats.forEach(this::caveat);
        } catch (RuntimeException e) {
            entry(provider.id(), "failed: " + e);
            failure = true;
        }
    }

    private void heading(String title) {
        out.append(out.isEmpty() ? "" : "\n").append(title).append('\n');
    }

    private void entry(String id, String text) {
        String label = "  " + id;
        if (label.length() >= TEXT_COLUMN) {
            out.append(label).append('\n');
            label = "";
        }
        wrap(label + " ".repeat(TEXT_COLUMN - label.length()), text);
    }

    private void caveat(String text) {
        wrap(" ".repeat(TEXT_COLUMN) + "- ", text);
    }

    private void wrap(String lead, String text) {
        out.append(Text.wrap(lead, text.replaceAll("\\s+", " "), " ".repeat(lead.length()), WIDTH));
    }
}
