package org.wirebench.jmh;

import org.wirebench.fork.ForkJob;
import org.wirebench.fork.MeasuringThread;
import org.wirebench.selftest.PlantedTail;

/** The timed benchmark, with a planted tail in place of a codec. Its row is named by the tail. */
public class Planted extends Timed {

    @Override
    MeasuringThread.Subject subject(ForkJob job, int thread) {
        return new MeasuringThread.Subject(PlantedTail.valueOf(codec).operation(), System::nanoTime);
    }
}
