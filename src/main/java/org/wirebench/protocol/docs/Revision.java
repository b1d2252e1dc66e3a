package org.wirebench.protocol.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.wirebench.protocol.value.AtomicFiles;
import org.wirebench.protocol.value.Script;

/** What some documents should say, worked out for all of them before any is written. */
public final class Revision {
    private final Map<Page, List<Page.Edit>> edits = new LinkedHashMap<>();
    private int snippets;

    private Revision() {}

    /** Throws {@link SnippetException} for any bad input. {@code notes} is told of markers that may be skipped by mistake. */
    public static Revision of(List<Path> documents, TranscriptIndex library, Consumer<String> notes) {
        Revision revision = new Revision();
        documents.stream().distinct().forEach(document -> revision.add(document, library, notes));
        return revision;
    }

    private void add(Path document, TranscriptIndex library, Consumer<String> notes) {
        Markup markup = Markup.of(document);
        Page page = Page.read(document);
        List<String> lines = page.lines();
        for (Marker marker : Marker.in(page, markup, notes)) {
            snippets++;
            Script script = library.read(marker.key(), cause -> new SnippetException(document, marker.open(), cause));
            List<String> wanted = markup.layOut(Rendering.of(script, marker, markup), lines, marker.open());
            List<String> found = lines.subList(marker.open() + 1, marker.close());
            if (!shown(found, markup).equals(shown(wanted, markup))) {
                edits.computeIfAbsent(page, unused -> new ArrayList<>()).add(new Page.Edit(marker, wanted));
            }
        }
    }

    /** Without what a reader cannot see. Editors add and remove the indent of blank lines. */
    private static List<String> shown(List<String> lines, Markup markup) {
        return lines.stream()
                .filter(line -> !markup.isFormatterHint(line))
                .map(String::stripTrailing)
                .toList();
    }

    /** How many there are, stale or not. */
    public int snippets() {
        return snippets;
    }

    /** A line for each stale snippet, with its file, line and key. */
    public List<String> stale() {
        List<String> stale = new ArrayList<>();
        edits.forEach((page, changes) -> changes.stream()
                .map(Page.Edit::marker)
                .forEach(marker -> stale.add(
                        page.path() + ":" + (marker.open() + 1) + ": snippet " + marker.key() + " is stale")));
        return stale;
    }

    /** Writes the documents that have a stale snippet, all or none, and returns them. */
    public List<Path> save() {
        for (Page page : edits.keySet()) {
            // A rename would replace a read-only file without asking.
            if (!Files.isWritable(page.path())) {
                throw new SnippetException(page.path() + " is read-only. Make it writable.");
            }
        }
        Map<Page, byte[]> revised = new LinkedHashMap<>();
        edits.forEach((page, changes) -> revised.put(page, page.with(changes)));
        List<Page> saved = new ArrayList<>();
        revised.forEach((page, bytes) -> {
            try {
                AtomicFiles.write(page.path(), bytes);
                saved.add(page);
            } catch (IOException e) {
                saved.forEach(Revision::restore);
                throw new SnippetException("write", page.path(), e);
            }
        });
        return saved.stream().map(Page::path).toList();
    }

    private static void restore(Page page) {
        try {
            AtomicFiles.write(page.path(), page.with(List.of()));
        } catch (IOException e) {
            throw new SnippetException("undo the update of", page.path(), e);
        }
    }
}
