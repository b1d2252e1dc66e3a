package org.wirebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.codec.Approach;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.result.Row;

/** Where one row's work differs from another's, and what each adapter says against itself. */
final class WorkSection {
    private WorkSection() {}

    static void write(Group group, ReportWriter page) {
        boolean said = group.rows().stream().anyMatch(row -> row.about().approach() != null);
        Table table = new Table(Stream.of(
                        List.of(
                                Table.Column.left("codec"),
                                Table.Column.left("library"),
                                Table.Column.left("buffer"),
                                Table.Column.left("decoded object"),
                                Table.Column.left("decoded text"),
                                Table.Column.right("prefix bytes")),
                        said
                                ? List.of(Table.Column.left("driven by"), Table.Column.left("takes a new field"))
                                : List.<Table.Column>of())
                .flatMap(List::stream)
                .toList());
        Remarks caveats = new Remarks();
        for (Row row : group.rows()) {
            String codec = row.key().name();
            Traits traits = row.about().traits();
            if (traits != null) {
                Library library = row.about().library();
                Approach approach = row.about().approach();
                List<String> cells = new ArrayList<>(List.of(
                        codec,
                        library == null ? "" : library.name() + " " + library.version(),
                        traits.reusesBuffer() ? "reused" : "new",
                        traits.reusesTarget() ? "reused" : "new",
                        traits.reusesText() ? "reused StringBuilder" : "new String",
                        Integer.toString(traits.prefixBytes())));
                if (said) {
                    cells.addAll(
                            approach == null
                                    ? List.of("", "")
                                    : List.of(approach.driver().words(), approach.takesNewField() ? "yes" : "no"));
                }
                table.add(cells);
            }
            row.about().caveats().forEach(caveat -> caveats.add(codec, caveat));
        }
        List<String> sentences = Stream.concat(notes(group).stream(), caveats.sentences("").stream())
                .toList();
        if (!table.isEmpty() || !sentences.isEmpty()) {
            page.heading(3, "Where the work differs");
            page.table(table);
            page.bullets(sentences);
        }
    }

    /** How the group's operation or transport was done for each row. */
    static List<String> notes(Group group) {
        Remarks notes = new Remarks();
        group.rows()
                .forEach(row ->
                        row.about().notes().forEach(note -> notes.add(row.key().name(), note)));
        return notes.sentences(
                "",
                group.rows().stream()
                        .filter(row -> !row.key().isControl() && row.figures() != null)
                        .map(row -> row.key().name())
                        .collect(Collectors.toSet()));
    }
}
