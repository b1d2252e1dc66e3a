package org.wirebench.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.LibraryVersions;
import org.wirebench.plan.Pairing;

/** For the commands that run codecs in this JVM: the chosen ones, on each class path that their versions call for. */
final class ChosenLibraries {
    private ChosenLibraries() {}

    /** Returns false if a version could not be had. That has then been said, and the others have been visited. */
    static boolean visit(Selection selection, List<CodecProvider> providers, Visitor visitor) throws IOException {
        Map<String, List<String>> versions = selection.versions();
        boolean allFound = true;
        try (CodecClassPath usual = selection.codecs()) {
            List<CodecProvider> asUsual = providers.stream()
                    .filter(provider -> versions.getOrDefault(provider.id(), List.of(Pairing.UNVERSIONED))
                            .contains(Pairing.UNVERSIONED))
                    .toList();
            if (!asUsual.isEmpty()) {
                visitor.visit(usual, asUsual, "");
            }
            for (CodecProvider provider : providers) {
                for (String version : versions.getOrDefault(provider.id(), List.of())) {
                    if (!version.equals(Pairing.UNVERSIONED)) {
                        try (CodecClassPath codecs = LibraryVersions.classPath(usual, provider.id(), version)) {
                            visitor.visit(codecs, List.of(codecs.registry().byId(provider.id())), "@" + version);
                        } catch (LibraryVersions.Unresolved e) {
                            System.err.println(
                                    "wirebench: " + provider.id() + "@" + version + " failed: " + e.getMessage());
                            allFound = false;
                        }
                    }
                }
            }
        }
        return allFound;
    }

    interface Visitor {
        /** {@code suffix} follows a codec's id in its name. */
        void visit(CodecClassPath codecs, List<CodecProvider> providers, String suffix) throws IOException;
    }
}
