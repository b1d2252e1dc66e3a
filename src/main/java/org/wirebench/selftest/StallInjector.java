package org.wirebench.selftest;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import org.wirebench.fork.Operation;

/**
 * Stalls the measuring thread, and keeps its own record of when. It is the operation, to stall during work, and the
 * recorder's clock, to stall inside the recorder's wait.
 */
public final class StallInjector implements Operation {
    static final List<Long> LENGTHS_NS = List.of(100_000L, 1_000_000L, 5_000_000L, 20_000_000L);

    private static final String FILE = "stalls.bin";
    private static final int MOST_STALLS = 4096;
    private static final int FIELDS = 3;
    private static final long GAP_NS = 10_000_000;
    // A stall that began on the heels of one of the machine's would share a latency with it.
    private static final long CALM_NS = 3_000;
    private static final int CALM_READS = 4;
    // One read ends a message. The recorder makes a third only if the second found the next message not yet due.
    private static final int READS_WHEN_IDLE = 3;

    private final Scenario scenario;
    private final LongSupplier clock;
    private final ByteBuffer log = ByteBuffer.allocate(MOST_STALLS * FIELDS * Long.BYTES);
    private int stalls;
    private long lastStallNs;
    private long lastReadNs;
    private long lastWorkNs;
    private long calmReads;
    private long readsSinceWork;

    public StallInjector(Scenario scenario, LongSupplier clock) {
        this.scenario = scenario;
        this.clock = clock;
        lastStallNs = clock.getAsLong();
    }

    @Override
    public Object run() {
        lastWorkNs = read();
        boolean queued = scenario.rate > 0 && readsSinceWork < READS_WHEN_IDLE;
        if (scenario != Scenario.WAITING && !queued) {
            stallIfDue(lastWorkNs);
        }
        readsSinceWork = 0;
        return this;
    }

    /** The time, for the recorder. */
    public long readClock() {
        long now = read();
        readsSinceWork++;
        // Late in the wait, because the part of a stall before the next message is due delays nothing.
        boolean nearlyDue = readsSinceWork >= READS_WHEN_IDLE && now - lastWorkNs >= scenario.intervalNs() / 2;
        return scenario == Scenario.WAITING && nearlyDue ? stallIfDue(now) : now;
    }

    public void writeTo(Path folder) throws IOException {
        Files.write(folder.resolve(FILE), Arrays.copyOf(log.array(), log.position()));
    }

    static List<Stall> readFrom(Path folder) throws IOException {
        ByteBuffer saved = ByteBuffer.wrap(Files.readAllBytes(folder.resolve(FILE)));
        List<Stall> all = new ArrayList<>();
        while (saved.hasRemaining()) {
            all.add(new Stall(saved.getLong(), saved.getLong(), saved.getLong()));
        }
        return all;
    }

    private long read() {
        long now = clock.getAsLong();
        calmReads = now - lastReadNs < CALM_NS ? calmReads + 1 : 0;
        lastReadNs = now;
        return now;
    }

    /** Returns the time afterwards. */
    private long stallIfDue(long nowNs) {
        if (nowNs - lastStallNs < GAP_NS || calmReads < CALM_READS || stalls == MOST_STALLS) {
            return nowNs;
        }
        long plannedNs = LENGTHS_NS.get(stalls++ % LENGTHS_NS.size());
        log.putLong(plannedNs).putLong(nowNs);
        while (clock.getAsLong() - nowNs < plannedNs) {
            // Busy, as a sleep would give the CPU away.
        }
        lastStallNs = clock.getAsLong(); // Read again: leaving a loop that was compiled while it ran takes time.
        log.putLong(lastStallNs);
        return lastStallNs;
    }
}
