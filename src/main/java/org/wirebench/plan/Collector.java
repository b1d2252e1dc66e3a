package org.wirebench.plan;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.wirebench.Choice;
import org.wirebench.Names;

/** The garbage collectors that a fork can be given. */
public enum Collector implements Choice {
    G1("-XX:+UseG1GC"),
    PARALLEL("-XX:+UseParallelGC"),
    SERIAL("-XX:+UseSerialGC"),
    ZGC("-XX:+UseZGC"),
    SHENANDOAH("-XX:+UseShenandoahGC"),
    EPSILON("-XX:+UseEpsilonGC");

    private final String flag;

    Collector(String flag) {
        this.flag = flag;
    }

    static Optional<Collector> chosenBy(String flag) {
        return Arrays.stream(values())
                .filter(collector -> collector.flag.equals(flag))
                .findFirst();
    }

    public static Collector byId(String id) {
        return Names.choose("collector", id.strip().toLowerCase(Locale.ROOT), values());
    }

    String flag() {
        return flag;
    }
}
