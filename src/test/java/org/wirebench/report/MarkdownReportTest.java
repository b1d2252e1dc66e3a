package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.report.Runs.row;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.result.Run;

class MarkdownReportTest {
    @Test
    void publishedFiguresStandOnlyBesideTheSameExperiment() {
        assertThat(RunReport.markdown(Runs.of(row("jackson", 9_000).build()))).contains("Peter Lawrey", "| 1,405 |");
        Run others = Runs.of(
                row("kryo", 9_000).build(),
                row("jackson", 9_000).under("ints", "g1", null).build(),
                row("jackson", 9_000).under("six-field", "g1", 10_000L).build());
        assertThat(RunReport.markdown(others)).doesNotContain("2015");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            value = {
                "<img src=x> => \\<img src=x\\>",
                "[a](b) => \\[a\\](b)",
                "a|b\\ => a\\|b\\\\",
                "`a` _b_ &amp; $c => \\`a\\` \\_b\\_ \\&amp; \\$c",
                "'## title' => \\## title",
                "1. item => 1\\. item",
                "1.20us => 1.20us"
            })
    void markupStaysText(String text, String escaped) {
        assertThat(Text.markdown(text)).isEqualTo(escaped);
    }
}
