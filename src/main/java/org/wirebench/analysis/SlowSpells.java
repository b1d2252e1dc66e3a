package org.wirebench.analysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A neighbour on the same core or cache can slow thousands of messages a little, for seconds, and the control hardly feels it.
 * Such a spell raises its window's threshold. It is the codec's only as far as the same calls were slow in every other fork too.
 */
final class SlowSpells {
    private static final double RAISED = 1.1;
    /** Beyond this many times the calm threshold, a spell explains nothing. */
    private static final long SLOWEST = 4;

    private SlowSpells() {}

    /** It takes two forks to tell. */
    static void mark(List<OwnWindow> windows) {
        OwnWindow calm = windows.stream()
                .sorted(Comparator.comparingLong(OwnWindow::lateFromNs))
                .toList()
                .get(windows.size() / 4);
        Map<Integer, List<OwnWindow>> forks = windows.stream().collect(Collectors.groupingBy(window -> window.fork));

        for (OwnWindow window : windows) {
            long middle = window.firstNumber() + window.count / 2;
            long recurringNs = forks.values().stream()
                    .filter(fork -> fork.get(0).fork != window.fork)
                    .map(fork -> Collections.min(
                            fork,
                            Comparator.comparingLong(
                                    other -> Math.abs(other.firstNumber() + other.count / 2 - middle))))
                    .mapToLong(OwnWindow::lateFromNs)
                    .min()
                    .orElse(window.lateFromNs());
            long fromNs = Math.max(calm.lateFromNs(), recurringNs);
            if ((double) window.lateFromNs() > RAISED * (double) fromNs) {
                window.spell = new OwnWindow.Spell(fromNs, SLOWEST * calm.lateFromNs(), calm.usualNs);
            }
        }
    }
}
