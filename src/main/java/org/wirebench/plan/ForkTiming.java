package org.wirebench.plan;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Optional;
import org.wirebench.transport.Via;

/** The heap and durations of a row's forks: the preset's, scaled to the message, unless the user set them. */
public final class ForkTiming {
    // Verifying before and after, and weighing, cost about this many operations.
    private static final int UNTIMED_OPERATIONS = 12;
    private static final int LARGE_ITERATIONS = 2;
    private static final int TURNS = 50;
    private static final int LARGE_TURNS = 5;
    private static final long TURN_MS = 10;
    // Enough for the code between two turns to be compiled before the first.
    private static final int TURN_WARM_UPS = 30;
    private static final long TURN_WARM_UP_MS = 2;

    private static final Duration JVM_START = Duration.ofMillis(1_200);
    private static final Duration PRE_TOUCH_PER_GIB = Duration.ofMillis(400);
    private static final Duration LEAST_SETTLING = Duration.ofSeconds(1);
    private static final long GRACE_MS = 30_000;
    // Verifying forces 1,024 messages to disk before timing and as many after, and a spinning disk takes 50 ms for one.
    private static final Duration FORCED_VERIFYING = Duration.ofSeconds(100);
    private static final int SLOWEST_PRE_TOUCH_SECONDS_PER_GIB = 5;

    private final Plan plan;
    private final Options jmh;
    private final MessageScale scale;
    private final boolean inTurns;
    private final Variant.@Nullable Jdk jdk;

    ForkTiming(Plan plan, long messageBytes, boolean inTurns, Variant.@Nullable Jdk jdk) {
        this.inTurns = inTurns;
        this.jdk = jdk;
        this.plan = plan;
        jmh = plan.jmh().options();
        scale = new MessageScale(messageBytes);
    }

    public ForkJvm jvm() {
        return scale.heap().map(plan.jvm()::withDefaultHeap).orElse(plan.jvm()).on(jdk);
    }

    /** Whether each iteration is a turn in a contest. */
    public boolean isInTurns() {
        return inTurns;
    }

    public long heapBytes() {
        return MemorySizes.bytes(jvm().heap());
    }

    /** What a fork and its peers take of the machine's memory. */
    long memoryBytes(Via via) {
        int threads = plan.jmh().threads();
        long peers = via.hasPeer() ? threads * (heapBytes() + scale.offHeapBytes()) : 0;
        return heapBytes() + threads * scale.offHeapBytes() + peers;
    }

    public int iterations() {
        return jmh.getMeasurementIterations().orElse(presetIterations());
    }

    // Each iteration holds at least one operation, so a large message gets the same time in fewer of them.
    public Duration iterationTime() {
        Preset.Length length = plan.length();
        return or(
                jmh.getMeasurementTime(),
                inTurns ? TURN_MS : length.iterationMs() * length.iterations() / presetIterations());
    }

    /** The fork waits for its JVM to settle in the last of these, so they only have to exercise JMH itself. */
    public int warmUpIterations() {
        return jmh.getWarmupIterations().orElse(scale.isLarge() ? 1 : isWarmedInTurns() ? TURN_WARM_UPS : 3);
    }

    public Duration warmUpTime() {
        return or(jmh.getWarmupTime(), isWarmedInTurns() ? TURN_WARM_UP_MS : plan.warmUpCapMs() > 0 ? 50 : 1000);
    }

    public long samplesWanted() {
        return scale.samples(plan.length().samples());
    }

    /** A guess at a fork of the least length. */
    public Duration usualForkTime(RowKey row) {
        Duration cap = Duration.ofMillis(plan.warmUpCapMs());
        Duration settling = Collections.min(List.of(cap, LEAST_SETTLING.plus(cap.dividedBy(10))));
        return JVM_START
                .plus(PRE_TOUCH_PER_GIB.multipliedBy(heapBytes() >> 30))
                .multipliedBy(Via.byId(row.via()).hasPeer() ? 2 : 1)
                .plus(iterating(iterations()).plus(settling).multipliedBy(runs()))
                .plus(scale.usualOperation().multipliedBy(row.isControl() ? 0 : operations(iterations())));
    }

    /** After this long, a fork is killed. */
    public Duration allowedTime(RowKey row, int iterations) {
        boolean forced = plan.work().fsync() && Via.byId(row.via()) == Via.FILE;
        return iterating(iterations)
                .plusMillis(plan.warmUpCapMs())
                .multipliedBy(2 * runs())
                .plus(scale.slowestOperation().multipliedBy(operations(iterations)))
                .plus(FORCED_VERIFYING.multipliedBy(forced ? runs() : 0))
                .plusSeconds(SLOWEST_PRE_TOUCH_SECONDS_PER_GIB * (heapBytes() >> 30))
                .plus(or(jmh.getTimeout(), GRACE_MS));
    }

    /** The user's time, if JMH was given one. */
    public static Duration or(Optional<TimeValue> given, long otherwiseMs) {
        return Duration.ofNanos(
                given.orElse(TimeValue.milliseconds(otherwiseMs)).convertTo(TimeUnit.NANOSECONDS));
    }

    private Duration iterating(int iterations) {
        return warmUpTime()
                .multipliedBy(warmUpIterations())
                .plus(iterationTime().multipliedBy(iterations));
    }

    private long operations(int iterations) {
        return runs() * (UNTIMED_OPERATIONS + warmUpIterations() + (inTurns ? 2L : 1L) * iterations);
    }

    private long runs() {
        return 1L + jmh.getWarmupForkCount().orElse(0);
    }

    private boolean isWarmedInTurns() {
        return inTurns && plan.warmUpCapMs() > 0;
    }

    private int presetIterations() {
        if (inTurns) {
            return scale.isLarge() ? LARGE_TURNS : TURNS;
        }
        return scale.isLarge() ? LARGE_ITERATIONS : plan.length().iterations();
    }
}
