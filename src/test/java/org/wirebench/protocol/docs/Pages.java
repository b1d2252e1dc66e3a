package org.wirebench.protocol.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.wirebench.protocol.Snippets;
import org.wirebench.protocol.value.Script;
import org.wirebench.text.Document;
import org.wirebench.text.Value;

/** A golden folder and documents beside it. */
record Pages(Path folder) {
    static final String OPEN = "<!-- snippet: Demo/order -->";
    static final String CLOSE = "<!-- endSnippet -->";
    static final String PAIR = OPEN + "\n" + CLOSE + "\n";

    private static final String ORDER = """
            --- !!meta-data
            title: An order
            note: The client asks.
            sent: Order
            --- !!data
            id: 1
            venue: Zürich
            --- !!meta-data
            received: Ack
            --- !!data
            ok: true
            """;

    static Pages in(Path folder) throws IOException {
        Pages pages = new Pages(folder);
        pages.write("golden/Demo/order.yaml", ORDER);
        return pages;
    }

    Snippets snippets() {
        return Snippets.from(folder.resolve("golden"));
    }

    /** Makes {@code Demo/order} a transcript in which this is the title, a note, a type, a field's name and its value. */
    void sayEverywhere(String text) throws IOException {
        Value body = new Value.Mapping(List.of(new Value.Entry(text, new Value.Text(text))));
        Script.Step message = new Script.Message(Script.Direction.SENT, text, new Document(false, body));
        write("golden/Demo/order.yaml", new Script(text, List.of(new Script.Note(text), message)).toYaml());
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    Path copyFixture(String name) throws IOException {
        try (InputStream fixture = Pages.class.getResourceAsStream("/docs/" + name)) {
            return Files.write(folder.resolve(name), fixture.readAllBytes());
        }
    }

    /** The document after an update, which a second update must leave alone. */
    String filled(Path document) throws IOException {
        snippets().update(document);
        snippets().check(document);
        assertThat(snippets().update(document)).isEmpty();
        return new String(Files.readAllBytes(document), UTF_8);
    }

    String filled(String name, String text) throws IOException {
        return filled(write(name, text));
    }
}
