package org.wirebench.run.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.measure.ClockProbe;

class DisturbancesTest {
    @TempDir
    Path root;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text + "\n");
    }

    private void cpuTime(int user, int idle, int steal, int forks) throws IOException {
        write("proc/stat", statLine("cpu ", user, idle, steal) + statLine("cpu0", user, idle, steal));
        forkTime(forks);
    }

    private static String statLine(String name, int user, int idle, int steal) {
        return name + " " + user + " 0 0 " + idle + " 0 0 0 " + steal + " 0 0\n";
    }

    /** 1,000 ticks on each of 32 CPUs. {@code userAndSteal} gives those of a CPU, which is otherwise idle. */
    private List<String> on32Cpus(int forks, IntFunction<int[]> userAndSteal) throws IOException {
        Disturbances disturbances = new Disturbances(root);
        for (int passed = 0; passed <= 1; passed++) {
            StringBuilder stat = new StringBuilder();
            int users = 0;
            int steals = 0;
            for (int cpu = 0; cpu < 32; cpu++) {
                int user = passed * userAndSteal.apply(cpu)[0];
                int steal = passed * userAndSteal.apply(cpu)[1];
                stat.append(statLine("cpu" + cpu, user, passed * 1000 - user - steal, steal));
                users += user;
                steals += steal;
            }
            write("proc/stat", statLine("cpu ", users, passed * 32_000 - users - steals, steals) + stat);
            forkTime(passed * forks);
            if (passed == 0) {
                disturbances.forkStarts();
            }
        }
        disturbances.forkEnded();
        return disturbances.warnings(null);
    }

    private void forkTime(int forks) throws IOException {
        write("proc/self/stat", "7 (a (b) c) S 1 7 7 0 -1 0 9 9 9 9 0 0 " + forks + " 0 20 0");
    }

    private List<String> afterAFork(int user, int idle, int steal, int forks) throws IOException {
        Disturbances disturbances = new Disturbances(root);
        cpuTime(9_000, 1_000, 500, 100);
        disturbances.forkStarts();
        cpuTime(9_000 + user, 1_000 + idle, 500 + steal, 100 + forks);
        disturbances.forkEnded();
        return disturbances.warnings(null);
    }

    @Test
    void aSystemWithoutTheFilesIsQuiet() {
        Disturbances disturbances = new Disturbances(root);
        disturbances.forkStarts();
        disturbances.forkEnded();
        assertThat(disturbances.warnings(new ClockProbe(25, 1))).isEmpty();
    }

    @Test
    void ourOwnForksAndEarlierLoadAreNotOtherLoad() throws IOException {
        assertThat(afterAFork(900, 100, 0, 890)).isEmpty();
    }

    @Test
    void otherLoadAndStealAreGivenAsShares() throws IOException {
        assertThat(afterAFork(800, 170, 30, 500))
                .satisfiesExactly(
                        load -> assertThat(load).contains("Other programs used 30.0%"),
                        steal -> assertThat(steal).contains("hypervisor took 3.6%"));
    }

    @Test
    void stealOnTheMeasuringCpuIsNotDilutedByIdleOrBusyOnes() throws IOException {
        for (int others : new int[] {0, 1000}) {
            assertThat(on32Cpus(850 + 31 * others, cpu -> cpu == 7 ? new int[] {850, 150} : new int[] {others, 0}))
                    .singleElement()
                    .asString()
                    .contains("hypervisor took 15.0%");
        }
    }

    @Test
    void stealIsNotDilutedByAThreadThatMoves() throws IOException {
        assertThat(on32Cpus(32 * 17, cpu -> new int[] {17, 3}))
                .singleElement()
                .asString()
                .contains("hypervisor took 15.0%");
    }

    @Test
    void onlyTheAllowedCpusCountForStealAndTheyDoNotShareTheirLoad() throws IOException {
        write("proc/self/status", "Cpus_allowed:\t00000003");
        assertThat(on32Cpus(1000, cpu -> cpu < 2 ? new int[] {1000, 0} : new int[] {0, 100}))
                .singleElement()
                .asString()
                .contains("Other programs used 50.0%");
    }

    @Test
    void aParentGroupsOldThrottlingHidesNoNewOne() throws IOException {
        write("proc/self/cgroup", "0::/app");
        write("sys/fs/cgroup/cpu.stat", "nr_throttled 4000");
        Disturbances disturbances = new Disturbances(root);
        disturbances.forkStarts();
        write("sys/fs/cgroup/app/cpu.stat", "nr_throttled 2");
        disturbances.forkEnded();
        assertThat(disturbances.warnings(null)).singleElement().asString().contains("froze it 2 times");
    }

    @ParameterizedTest
    @CsvSource({"150000 100000,1", "400000 100000,0", "max 100000,0", "nonsense,0"})
    void aVersion2QuotaOnAParentGroupCountsWhenItIsBelowTheCores(String max, int warnings) throws IOException {
        write("proc/self/status", "Cpus_allowed:\t00000000,0000000f\nCpus_allowed_list:\t0-3");
        write("proc/self/cgroup", "0::/pod/app");
        write("sys/fs/cgroup/pod/app/cpu.max", "max 100000");
        write("sys/fs/cgroup/pod/cpu.max", max);
        assertThat(new Disturbances(root).warnings(null))
                .hasSize(warnings)
                .allMatch(warning -> warning.contains("1.5 of its 4 CPUs"));
    }

    @ParameterizedTest
    @CsvSource({"50000,1", "-1,0"})
    void aVersion1QuotaIsFoundAtTheContainersMount(String quota, int warnings) throws IOException {
        write("proc/self/status", "Cpus_allowed:\t3");
        write("proc/self/cgroup", "3:cpuset:/docker/abc\n2:cpu,cpuacct:/docker/abc");
        write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", quota);
        write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000");
        assertThat(new Disturbances(root).warnings(null))
                .hasSize(warnings)
                .allMatch(warning -> warning.contains("0.5 of its 2 CPUs"));
    }

    @Test
    void onlyThrottlingDuringAForkCounts() throws IOException {
        write("proc/self/cgroup", "0::/");
        write("sys/fs/cgroup/cpu.stat", "nr_periods 90\nnr_throttled 40");
        Disturbances disturbances = new Disturbances(root);
        disturbances.forkStarts();
        write("sys/fs/cgroup/cpu.stat", "nr_periods 99\nnr_throttled 43");
        disturbances.forkEnded();
        assertThat(disturbances.warnings(null)).singleElement().asString().contains("froze it 3 times");
    }

    @Test
    void aSlowClockIsKnownByItsCostOrItsName() throws IOException {
        Disturbances disturbances = new Disturbances(root);
        assertThat(disturbances.warnings(new ClockProbe(600, 1)))
                .singleElement()
                .asString()
                .contains("600 ns");
        write("sys/devices/system/clocksource/clocksource0/current_clocksource", "hpet");
        assertThat(disturbances.warnings(null)).singleElement().asString().contains("hpet", "tsc");
    }
}
