package org.wirebench.protocol;

import java.nio.file.Path;
import java.util.List;
import org.wirebench.protocol.docs.Revision;
import org.wirebench.protocol.docs.TranscriptIndex;
import org.wirebench.protocol.golden.UpdateRequest;

/**
 * Keeps the transcripts in Markdown, MDX and AsciiDoc documents equal to their golden files. A document names one by its
 * key, which is its path in the golden folder without {@code .yaml}:
 *
 * <pre>{@code
 * <!-- snippet: OrdersTest/placesAnOrder +fields +diagram -->
 * <!-- endSnippet -->
 * }</pre>
 *
 * MDX and AsciiDoc have the same words in their own comments. {@code +fields} adds field tables, and {@code +diagram} a Mermaid
 * sequence diagram. Only the lines between the markers are ever changed.
 *
 * <p>An unknown key, an unclosed marker, or a file that cannot be read or written is an {@link
 * IllegalArgumentException} that names the file and line. No document is changed then.
 */
public final class Snippets {
    private final Path goldenFolder;

    private Snippets(Path goldenFolder) {
        this.goldenFolder = goldenFolder;
    }

    /** Takes transcripts from this folder, usually {@code src/test/resources/golden}. */
    public static Snippets from(Path goldenFolder) {
        return new Snippets(goldenFolder);
    }

    /** Rewrites the stale snippets, each document atomically, and returns the documents that changed. */
    public List<Path> update(Path... documents) {
        return revise(documents).save();
    }

    /**
     * Changes nothing.
     *
     * @throws AssertionError if a snippet is stale; it names each one's file, line and key
     */
    public void check(Path... documents) {
        failIfStale(revise(documents), "To refresh, call Snippets.update or run the docs command.");
    }

    /**
     * For a test: {@link #check}, or {@link #update} when golden files are being updated too. That is when the system
     * property {@code golden.update} is {@code true} and the environment variable {@code CI} is not set.
     */
    public void keepCurrent(Path... documents) {
        UpdateRequest request = UpdateRequest.of(System.getProperty(UpdateRequest.PROPERTY), System.getenv());
        if (request.granted()) {
            update(documents);
        } else {
            failIfStale(
                    revise(documents),
                    "To refresh, run the tests with -Dgolden.update=true" + (request.onCi() ? ", outside CI." : "."));
        }
    }

    private Revision revise(Path... documents) {
        return Revision.of(List.of(documents), new TranscriptIndex(goldenFolder), System.err::println);
    }

    private static void failIfStale(Revision revision, String remedy) {
        List<String> stale = revision.stale();
        if (!stale.isEmpty()) {
            throw new AssertionError(String.join("\n", stale) + "\n" + remedy);
        }
    }
}
