package org.wirebench.jmh;

import org.wirebench.fork.ForkJob;
import org.wirebench.fork.MeasuringThread;
import org.wirebench.selftest.Spin;

/** The timed benchmark, with a fixed amount of work in place of a codec. Its row is named by the number of steps. */
public class Spinning extends Timed {

    @Override
    MeasuringThread.Subject subject(ForkJob job, int thread) {
        return new MeasuringThread.Subject(new Spin(Integer.parseInt(codec)), System::nanoTime);
    }
}
