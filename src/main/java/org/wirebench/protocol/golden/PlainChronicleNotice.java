package org.wirebench.protocol.golden;

import java.util.Collection;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.wirebench.protocol.wire.PlainChronicle;

/** Says, once in a run, that a test over a Chronicle wire passes only because Wirebench writes the class for it. */
public final class PlainChronicleNotice {
    private PlainChronicleNotice() {}

    public static void print(ExtensionContext context, Collection<Class<?>> onWires) {
        PlainChronicle.obstacle(onWires)
                .ifPresent(obstacle -> context.getRoot()
                        .getStore(GoldenOptions.NAMESPACE)
                        .getOrComputeIfAbsent(PlainChronicleNotice.class, key -> {
                            System.err.println(
                                    "[NOTE] In "
                                            + context.getRequiredTestClass().getSimpleName()
                                            + ", Wirebench wrote a message field by field: " + obstacle
                                            + ". If you ship with Chronicle and not Wirebench's Connection, check with transcript.assertPlainChronicle(wire).");
                            return obstacle;
                        }));
    }
}
