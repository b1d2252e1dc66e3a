package org.wirebench.codec.registry;

import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.wirebench.GeneratedDocs;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Traits;
import org.wirebench.report.ByteDump;
import org.wirebench.report.LibraryCaveats;

class FormatsDocTest {
    private static final Path DOC = Path.of("docs", "formats.md");

    @Test
    void theTableShowsEachCodecsSizeAndTraits() throws Exception {
        StringBuilder table = new StringBuilder("""
                | Codec | Library | Bytes | Prefix | Pool mean | Pool range | Buffer | Target | Text | Driven by | Takes a new field |
                |---|---|--:|--:|--:|--:|---|---|---|---|---|
                """);
        for (CodecProvider provider : new Registry().all()) {
            table.append(row(provider));
        }
        GeneratedDocs.check(DOC, "sizes", table.toString());
    }

    @Test
    void eachSectionShowsACodecsBytesAndCaveats() throws Exception {
        StringBuilder sections = new StringBuilder();
        for (Map.Entry<String, List<CodecProvider>> library :
                LibraryCaveats.byLibrary(new Registry().all()).entrySet()) {
            List<String> shared = LibraryCaveats.shared(library.getValue());
            if (!shared.isEmpty()) {
                sections.append("### Every codec of " + library.getKey() + "\n\n" + bullets(shared.stream()));
            }
            for (CodecProvider provider : library.getValue()) {
                try (Subject<?> subject = Subject.of(provider.id())) {
                    String dump = ByteDump.of(subject.encode(Subject.PAYLOAD.sample()), subject.traits);
                    sections.append("### " + provider.id() + "\n\n```text\n" + dump + "\n```\n\n");
                }
                sections.append(bullets(provider.caveats().stream().filter(caveat -> !shared.contains(caveat))));
            }
        }
        GeneratedDocs.check(DOC, "bytes", sections.toString());
    }

    private static String bullets(Stream<String> caveats) {
        return caveats.map(caveat -> "- " + caveat + "\n")
                .collect(Collectors.joining("", "", "\n"))
                .stripLeading();
    }

    private static String row(CodecProvider provider) throws Exception {
        try (Subject<?> subject = Subject.of(provider.id())) {
            IntSummaryStatistics pool = new IntSummaryStatistics();
            for (Map<String, Object> message : Subject.POOL) {
                pool.accept(subject.encode(message).length);
            }
            Traits traits = subject.traits;
            return String.format(
                    Locale.ROOT,
                    "| [%1$s](#%1$s) | %2$s | %3$d | %4$d | %5$.1f | %6$d–%7$d | %8$s | %9$s | `%10$s` | %11$s | %12$s |\n",
                    provider.id(),
                    provider.library().name(),
                    subject.encode(Subject.PAYLOAD.sample()).length,
                    traits.prefixBytes(),
                    pool.getAverage(),
                    pool.getMin(),
                    pool.getMax(),
                    traits.reusesBuffer() ? "reused" : "new",
                    traits.reusesTarget() ? "reused" : "new",
                    traits.reusesText() ? "StringBuilder" : "String",
                    provider.approach().driver().words(),
                    provider.approach().takesNewField() ? "yes" : "no");
        }
    }
}
