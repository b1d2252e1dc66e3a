package org.wirebench.run.host;

import java.util.Optional;
import org.wirebench.plan.Collector;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.Plan;
import org.wirebench.result.Environment;

/** What a run needs to know of the machine before it starts. */
public interface Host {
    /** Refuses a plan whose JVM does not start, so that a bad flag is one error and not a failure in every row. */
    Environment describe(Plan plan);

    /** Why a JVM that starts cannot run under this collector. */
    Optional<String> lacks(ForkJvm jvm, Collector collector);
}
