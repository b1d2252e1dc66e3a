package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.wirebench.fork.ForkJob;

/** Plays one round: it starts the forks one by one, and hands out their turns, each lap in a new order. See {@link TurnGate}. */
final class Referee {
    private static final int POLL_MS = 50;

    private final List<Player> players = new ArrayList<>();
    private final Random random = new Random();

    private Referee() {}

    /** As {@link Launcher#launchInTurns}. {@code forks} makes a job's fork, which is to ask for its turns at the given port. */
    static List<Launcher.Launch> play(List<ForkJob> jobs, BiFunction<ForkJob, Integer, JmhFork> forks)
            throws IOException {
        Referee referee = new Referee();
        try {
            for (ForkJob job : jobs) {
                referee.players.add(new Player(job));
            }
            Player failed = referee.playRound(forks);
            List<Launcher.Launch> launches = new ArrayList<>();
            for (Player player : referee.players) {
                launches.add(failed == null || failed == player ? player.result() : Launcher.Launch.CALLED_OFF);
            }
            return launches;
        } finally {
            referee.clearTheField();
        }
    }

    /** Returns the one that ended the round early, if any did. */
    private @Nullable Player playRound(BiFunction<ForkJob, Integer, JmhFork> forks) throws IOException {
        for (Player player : shuffled()) {
            if (!player.start(forks)) {
                return player;
            }
        }
        int laps = players.stream()
                .mapToInt(player -> player.job.schedule().iterations())
                .max()
                .orElse(0);
        for (int lap = 0; lap < laps; lap++) {
            for (Player player : shuffled()) {
                if (!player.takeTurn()) {
                    return player;
                }
            }
        }
        for (Player player : players) {
            player.leave();
        }
        for (Player player : players) {
            if (player.result().failure() != null) {
                return player;
            }
        }
        return null;
    }

    private List<Player> shuffled() {
        List<Player> order = new ArrayList<>(players);
        Collections.shuffle(order, random);
        return order;
    }

    private void clearTheField() throws IOException {
        for (Player player : players) {
            player.close();
        }
        for (Player player : players) {
            while (player.thread != null && player.thread.isAlive()) {
                try {
                    player.thread.join(POLL_MS);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    Interruption.killForks();
                    return;
                }
                if (player.thread.isAlive()) {
                    Interruption.killForks();
                }
            }
        }
    }

    /** One fork. Its allowed time runs only while the others wait for it. */
    private static final class Player implements Closeable {
        private final ForkJob job;
        private final ServerSocket door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        private final CompletableFuture<Launcher.Launch> ended = new CompletableFuture<>();
        private long leftNs;
        private @Nullable Thread thread;
        private @Nullable Socket gate;

        Player(ForkJob job) throws IOException {
            this.job = job;
            leftNs = job.schedule().allowedNs();
        }

        /** Returns once it is warm and parked. */
        boolean start(BiFunction<ForkJob, Integer, JmhFork> forks) {
            JmhFork fork = forks.apply(job, door.getLocalPort());
            thread = new Thread(
                    () -> {
                        try (door) {
                            ended.complete(fork.run());
                        } catch (IOException | RuntimeException | Error e) {
                            ended.completeExceptionally(e);
                        }
                    },
                    "wirebench-fork");
            thread.start();
            return parksAfter(() -> {
                door.setSoTimeout(leftMs());
                gate = door.accept();
                gate.setTcpNoDelay(true);
            });
        }

        boolean takeTurn() {
            return parksAfter(this::release);
        }

        /** After its last turn. */
        void leave() {
            try {
                release();
            } catch (IOException dead) {
                // Its result says so.
            }
        }

        Launcher.Launch result() throws IOException {
            try {
                return ended.get(Math.max(0, leftNs), TimeUnit.NANOSECONDS);
            } catch (TimeoutException e) {
                leftNs = 0;
                ended.complete(JmhFork.hung(job));
                return JmhFork.hung(job);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException("interrupted while waiting for a fork", e);
            } catch (ExecutionException e) {
                if (e.getCause() instanceof RuntimeException unchecked) {
                    throw unchecked;
                }
                throw new IOException(e.getCause());
            }
        }

        @Override
        public void close() throws IOException {
            try (door) {
                if (gate != null) {
                    gate.close();
                }
            }
        }

        private void release() throws IOException {
            requireNonNull(gate).getOutputStream().write(0);
        }

        private boolean parksAfter(Signal signal) {
            long start = System.nanoTime();
            try {
                signal.send();
                requireNonNull(gate).setSoTimeout(leftMs());
                return gate.getInputStream().read() >= 0;
            } catch (SocketTimeoutException hung) {
                leftNs = 0;
                return false;
            } catch (IOException dead) {
                return false;
            } finally {
                leftNs -= System.nanoTime() - start;
            }
        }

        private int leftMs() {
            return (int) Math.max(1, Math.min(Integer.MAX_VALUE, TimeUnit.NANOSECONDS.toMillis(leftNs)));
        }
    }

    private interface Signal {
        void send() throws IOException;
    }
}
