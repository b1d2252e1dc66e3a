package org.wirebench.report;

import java.util.List;
import java.util.Map;
import org.wirebench.codec.Approach;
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
    public CodecList(Registry registry, Map<String, Map<String, String>> more, boolean caveats) {
        heading("Codecs");
        List<CodecProvider> sound = registry.all().stream().filter(this::codec).toList();
        entry(Registry.NOOP, "The floor, in every run: the same loop with no codec in it");
        if (caveats) {
            heading("Caveats");
            LibraryCaveats.of(sound).forEach((about, sentences) -> {
                out.append("  ").append(Text.ascii(about)).append('\n');
                sentences.forEach(this::caveat);
            });
        }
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

    /** Returns whether it could describe itself. */
    private boolean codec(CodecProvider provider) {
        try {
            Library library = provider.library();
            Approach approach = provider.approach();
            provider.caveats();
            entry(
                    provider.id(),
                    library.name() + " " + library.version()
                            + (approach == null
                                    ? ""
                                    : "; " + approach.driver().words()
                                            + (approach.takesNewField() ? "; takes a new field" : "")));
            return true;
        } catch (RuntimeException e) {
            entry(provider.id(), "failed: " + e);
            failure = true;
            return false;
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
        wrap("    - ", text);
    }

    private void wrap(String lead, String text) {
        out.append(Text.wrap(lead, text.replaceAll("\\s+", " "), " ".repeat(lead.length()), WIDTH));
    }
}
