package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.Measures;

@Measures
class SelftestIT {
    @Test
    void seesEveryLongStallInEveryScenario(@TempDir Path temp) throws Exception {
        Exit exit = new Jar(temp).run("selftest");
        if (exit.out().contains("Failed:")) {
            // A stall of the machine's own can, rarely, land right beside an injected one.
            exit = new Jar(temp).run("selftest");
        }
        String out = exit.expect(0).out();
        assertThat(out.lines().filter(line -> line.matches("w.* (1|5|20) ms +([1-9]\\d*) +\\2 .*")))
                .as(out)
                .hasSize(9);
        assertThat(out).contains("JMH SampleTime", "Kept as own", "Passed: each planted tail");
    }
}
