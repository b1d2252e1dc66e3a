package org.wirebench.analysis;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.wirebench.plan.Budget;
import org.wirebench.result.Verdict;

/**
 * What one rule finds of one row, with the reason in whole sentences.
 *
 * @param ownFits whether the codec's own figures keep the limit, whatever the machine added
 */
record Ruling(Verdict verdict, String reason, boolean ownFits) {
    static Ruling pass(String fact) {
        return new Ruling(Verdict.PASS, fact + ".", true);
    }

    static Ruling fail(String fact) {
        return new Ruling(Verdict.FAIL, fact + ".", false);
    }

    static Ruling inconclusive(String fact, String remedy) {
        return new Ruling(Verdict.INCONCLUSIVE, fact + ". To settle it, " + remedy + ".", false);
    }

    /** For a figure that is counted, and so has no interval. */
    static Ruling exact(Budget budget, long value, String fact) {
        String reason = budget.text() + ": " + fact;
        return budget.allows((double) value) ? pass(reason) : fail(reason);
    }

    /** The worst verdict, with every reason for it. */
    static Ruling worstOf(List<Ruling> rulings) {
        Verdict worst = Collections.max(rulings.stream().map(Ruling::verdict).toList());
        return new Ruling(
                worst,
                rulings.stream()
                        .filter(ruling -> ruling.verdict() == worst)
                        .map(Ruling::reason)
                        .collect(Collectors.joining(" ")),
                rulings.stream().allMatch(Ruling::ownFits));
    }

    Ruling withOwnFitting() {
        return new Ruling(verdict, reason, true);
    }
}
