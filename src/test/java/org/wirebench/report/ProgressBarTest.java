package org.wirebench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private final AtomicLong nowNs = new AtomicLong(-7);

    @Test
    void offATerminalEachUpdateIsOnePlainLine() {
        try (ProgressBar bar = bar(false)) {
            bar.update("sbe", 0, 66, Duration.ofSeconds(545));
            advance(bar, 5);
            bar.println("sbe \033[31mfailed");
            bar.update("boon", 1, 66, Duration.ofSeconds(530));
        }
        assertThat(written.toString(UTF_8).lines())
                .containsExactly("0/66 forks, 9:05 left: sbe", "sbe failed", "1/66 forks, 8:50 left: boon");
    }

    @Test
    void timeLeftCountsDownAndStopsAtZero() {
        try (ProgressBar bar = bar(true)) {
            bar.update("sbe", 1, 4, Duration.ofSeconds(61));
            advance(bar, 2);
            assertThat(screen()).containsExactly("[####............] 1/4 forks, 0:59 left: sbe");
            advance(bar, 100);
            assertThat(screen()).containsExactly("[####............] 1/4 forks, 0:00 left: sbe");
        }
    }

    @Test
    void messagesAndShorterLinesLeaveNothingOfTheOldBar() {
        try (ProgressBar bar = bar(true)) {
            bar.update("x".repeat(200), 0, 0, Duration.ZERO);
            assertThat(screen().get(0)).hasSize(79);
            bar.update("a-shorter-name", 1, 2, Duration.ofSeconds(9));
            assertThat(screen()).containsExactly("[########........] 1/2 forks, 0:09 left: a-shorter-name");
            bar.println("oops");
            assertThat(screen()).containsExactly("oops", "[########........] 1/2 forks, 0:09 left: a-shorter-name");
        }
        assertThat(screen()).containsExactly("oops", "");
    }

    @Test
    void closingEndsTheDaemonThreadAndTheDrawing() throws InterruptedException {
        ProgressBar bar = bar(true);
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        bar.update("sbe", 0, 1, Duration.ofSeconds(9));
        Thread ticker = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread) && thread.getName().equals("wirebench-progress"))
                .findFirst()
                .orElseThrow();
        assertThat(ticker.isDaemon()).isTrue();
        bar.close();
        ticker.join(30_000);
        assertThat(ticker.isAlive()).isFalse();
        bar.update("late", 1, 1, Duration.ZERO);
        assertThat(screen()).containsExactly("");
    }

    private ProgressBar bar(boolean terminal) {
        return new ProgressBar(new PrintStream(written, false, UTF_8), terminal, nowNs::get);
    }

    private void advance(ProgressBar bar, int seconds) {
        nowNs.addAndGet(TimeUnit.SECONDS.toNanos(seconds));
        bar.redraw();
    }

    /** What a terminal would show: after a carriage return, text overwrites the line from its start. */
    private List<String> screen() {
        return Arrays.stream(written.toString(UTF_8).split("\n", -1))
                .map(line -> Arrays.stream(line.split("\r", -1))
                        .reduce("", (under, over) -> over + under.substring(Math.min(over.length(), under.length())))
                        .stripTrailing())
                .toList();
    }
}
