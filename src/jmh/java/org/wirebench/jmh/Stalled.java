package org.wirebench.jmh;

import java.io.IOException;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.TearDown;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.MeasuringThread;
import org.wirebench.selftest.Scenario;
import org.wirebench.selftest.StallInjector;

/** The timed benchmark, with known stalls in place of a codec. Its row is named by the scenario. */
@SuppressWarnings("NullAway.Init") // JMH calls prepare().
public class Stalled extends Timed {

    private StallInjector injector;

    @Override
    MeasuringThread.Subject subject(ForkJob job, int thread) {
        injector = new StallInjector(Scenario.valueOf(codec), System::nanoTime);
        return new MeasuringThread.Subject(injector, injector::readClock);
    }

    @TearDown(Level.Trial)
    public void reportStalls() throws IOException {
        injector.writeTo(readJob().folder());
    }
}
