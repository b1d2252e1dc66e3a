package org.wirebench.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.GeneratedDocs;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Registry;
import org.wirebench.report.CheckReport;

class CheckDocIT {
    @Test
    void theManualShowsWhatEachCodecDoes(@TempDir Path folder) throws Exception {
        Matrix matrix = new Check(CodecClassPath.bundled(), new Registry().all(), folder).onProbe();
        CheckReport report = new CheckReport(matrix);

        assertThat((report.grid() + report.details()).lines()).allMatch(line -> line.length() <= 120);
        assertThat(report.details()).doesNotContain(": failed: ", "cannot read itself");
        for (Matrix.Row row : matrix.rows()) {
            List<Cell> schema = row.cells()
                    .subList(
                            row.cells().size() - Evolution.COLUMNS.size(),
                            row.cells().size());
            if (!row.codec().equals("capnproto")) { // Its one adapter has no second version.
                assertThat(new Registry().byId(row.codec()).approach().takesNewField())
                        .as("what %s says of a new field", row.codec())
                        .isEqualTo(schema.stream().allMatch(Cell::isExact));
            }
        }
        GeneratedDocs.check(Path.of("docs/formats.md"), "matrix", "```text\n" + report.grid() + "```");
    }
}
