package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.wirebench.analysis.Budgets;
import org.wirebench.plan.Budget;
import org.wirebench.plan.RunSettings;
import org.wirebench.result.Run;

class VerdictSectionTest {
    private static Run judged(String budget) {
        Run mixed = Runs.mixed();
        RunSettings settings = new RunSettings(
                "default",
                3,
                1,
                "1g",
                false,
                90,
                null,
                List.of(),
                List.of(budget),
                List.of(),
                Map.of(),
                null,
                false,
                "even",
                false,
                List.of(),
                null);
        return new Budgets(Budget.parseAll(List.of(budget)), 1L << 30)
                .judge(Runs.of(settings, mixed.rows(), mixed.pending()), row -> null);
    }

    @Test
    void theTerminalGivesEachVerdictAndNamesTheCodecsThatFit() {
        assertThat(RunReport.terminal(judged("bytes<97"), false))
                .contains(
                        "Budget: bytes<97",
                        "PASS sbe: bytes<97: the largest message takes 44 bytes.",
                        "FAIL jackson:",
                        "FAIL boon:")
                .contains(
                        "Within the budget: sbe, raw-wire and snakeyaml. Inconclusive: bson. Not measured: text-wire and kryo.")
                .doesNotContain("PASS noop");
        assertThat(RunReport.terminal(judged("bytes<2"), false)).contains("No codec is shown to fit the budget.");
    }

    @Test
    void markdownKeepsReasonsAsText() {
        assertThat(RunReport.markdown(judged("bytes<97")))
                .contains("### Budget: bytes\\<97", "- PASS sbe: bytes\\<97: the largest message takes 44 bytes.")
                .doesNotContain("<b>");
    }

    @Test
    void aRunWithNoBudgetHasNoSection() {
        assertThat(RunReport.terminal(Runs.mixed(), false) + RunReport.markdown(Runs.mixed()))
                .doesNotContain("Budget");
    }
}
