package org.wirebench.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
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
        GeneratedDocs.check(Path.of("docs/check.md"), "matrix", "```text\n" + report.grid() + "```");
    }
}
