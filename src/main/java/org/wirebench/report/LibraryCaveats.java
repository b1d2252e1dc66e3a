package org.wirebench.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.wirebench.codec.CodecProvider;

/** Sorts caveats so that one which all codecs of a library share is stated once. */
public final class LibraryCaveats {
    private LibraryCaveats() {}

    /** Under each library's name what its codecs share, and then under each id the rest. No list is empty. */
    static Map<String, List<String>> of(List<CodecProvider> providers) {
        Map<String, List<String>> caveats = new LinkedHashMap<>();
        byLibrary(providers).forEach((library, codecs) -> {
            List<String> shared = shared(codecs);
            caveats.put("Every codec of " + library, shared);
            codecs.forEach(codec -> caveats.put(
                    codec.id(),
                    codec.caveats().stream()
                            .filter(caveat -> !shared.contains(caveat))
                            .toList()));
        });
        caveats.values().removeIf(List::isEmpty);
        return caveats;
    }

    public static Map<String, List<CodecProvider>> byLibrary(List<CodecProvider> providers) {
        return providers.stream()
                .collect(Collectors.groupingBy(
                        provider -> provider.library().name(), LinkedHashMap::new, Collectors.toList()));
    }

    /** Nothing, for a library with one codec. */
    public static List<String> shared(List<CodecProvider> ofOneLibrary) {
        return ofOneLibrary.get(0).caveats().stream()
                .filter(caveat -> ofOneLibrary.size() > 1
                        && ofOneLibrary.stream()
                                .allMatch(codec -> codec.caveats().contains(caveat)))
                .toList();
    }
}
