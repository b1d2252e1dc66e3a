package org.wirebench.measure;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * The heap that a JVM really has, whatever it was asked for.
 *
 * @param collectorFlag the flag that would choose its collector, such as {@code -XX:+UseG1GC}
 */
public record HeapSetUp(long maxBytes, String collectorFlag) {
    private static final List<String> COLLECTORS = List.of("G1", "Parallel", "Serial", "Z", "Shenandoah", "Epsilon");

    public static HeapSetUp ofThisJvm() {
        HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        return new HeapSetUp(
                Long.parseLong(vm.getVMOption("MaxHeapSize").getValue()),
                COLLECTORS.stream()
                        .map(name -> "Use" + name + "GC")
                        .filter(option -> isOn(vm, option))
                        .map(option -> "-XX:+" + option)
                        .findFirst()
                        .orElse("unknown"));
    }

    private static boolean isOn(HotSpotDiagnosticMXBean vm, String option) {
        try {
            return Boolean.parseBoolean(vm.getVMOption(option).getValue());
        } catch (IllegalArgumentException notInThisJvm) {
            return false;
        }
    }
}
