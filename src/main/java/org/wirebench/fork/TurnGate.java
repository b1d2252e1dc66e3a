package org.wirebench.fork;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.IterationType;

/**
 * Parks a fork before each measured iteration, until its turn comes, and again after the last. It profiles nothing: a profiler is
 * JMH's one hook around the iterations of any benchmark, and it runs outside them.
 *
 * <p>The fork sends a byte when it parks, and goes on when it gets one back.
 */
public final class TurnGate implements InternalProfiler {
    private final int port;
    private @Nullable Socket referee;
    private int turns;

    /** JMH makes one in the launching JVM too, so this connects to nothing yet. */
    public TurnGate(String loopbackPort) {
        port = Integer.parseInt(loopbackPort);
    }

    @Override
    public String getDescription() {
        return "Takes turns with other forks";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        if (iteration.getType() == IterationType.MEASUREMENT) {
            park();
        }
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        if (iteration.getType() == IterationType.MEASUREMENT && ++turns == iteration.getCount()) {
            park();
        }
        return List.of();
    }

    private void park() {
        try {
            if (referee == null) {
                referee = new Socket(Proxy.NO_PROXY);
                referee.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
                referee.setTcpNoDelay(true);
            }
            referee.getOutputStream().write(0);
            new DataInputStream(referee.getInputStream()).readByte();
        } catch (IOException roundIsOver) {
            Runtime.getRuntime().halt(1); // No turn will ever come.
        }
    }
}
