package org.wirebench.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.BadInputException;
import org.wirebench.analysis.Budgets;

class BudgetTest {
    @ParameterizedTest
    @CsvSource({
        "p99.99<10us, p99.99<10us, 10000", "' P50 <= 1.5 MS ', p50<=1.5ms, 1500000", "max<2s, max<2s, 2000000000",
        "p99<10µs, p99<10us, 10000", "p99<10μs, p99<10us, 10000", "p99.999<800ns, p99.999<800ns, 800",
        "bytes<=64B, bytes<=64b, 64", "alloc<=0, alloc<=0, 0"
    })
    void readsEachFigureAndUnit(String given, String text, double limit) {
        Budget budget = Budget.parse(given);
        assertThat(budget.text()).isEqualTo(text);
        assertThat(budget.limit()).isEqualTo(limit);
        assertThat(budget.allows(limit)).isEqualTo(given.contains("<="));
    }

    @ParameterizedTest
    @CsvSource({
        "p99.99, Quote it",
        "'', Quote it",
        "p99>1us, < or <=",
        "p95<1us, names no figure",
        "p99<10, needs a time",
        "p99<-1us, needs a time",
        "p99<1 0us, needs a time",
        "bytes<10us, whole number",
        "alloc<0, never be met",
        "max<=0ns, never be met",
        "'p99<1us,', Quote it",
        "'p99<1,000us', needs a time"
    })
    void refusesWithTheCauseAndAnExampleThatWorks(String given, String cause) {
        Throwable refusal = catchThrowable(() -> new Budgets(Budget.parseAll(List.of(given)), 1));
        assertThat(refusal).isInstanceOf(BadInputException.class).hasMessageContaining(cause);
        String example = String.valueOf(refusal.getMessage()).replaceAll(".*as in --budget '(.*)'\\.", "$1");
        assertThat(Budget.parse(example).text()).isEqualTo(example);
    }

    @Test
    void takesListsAndRepeats() {
        assertThat(Budget.parseAll(List.of("p99<1us, bytes<50", "p99 < 1us", "max<1s")))
                .map(Budget::text)
                .containsExactly("p99<1us", "bytes<50", "max<1s");
    }

    @Property(tries = 200, seed = "1")
    void aSpelledTimeReadsBackToFourDigits(@ForAll @LongRange(min = 1, max = 100_000_000_000_000L) long ns) {
        assertThat(Budget.parse("max<" + Budget.spell(ns)).limit()).isCloseTo((double) ns, withinPercentage(0.051));
    }
}
