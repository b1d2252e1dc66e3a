package org.wirebench.protocol.golden;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.PatchFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LineDiffTest {
    @Property(seed = "1", tries = 60)
    void theChangesLeadFromOneTextToTheOther(@ForAll long seed) throws PatchFailedException {
        Random random = new Random(seed);
        int kinds = 1 << random.nextInt(14);
        List<String> before = random.ints(random.nextInt(1500), 0, kinds)
                .mapToObj(i -> "line " + i)
                .toList();
        List<String> after = new ArrayList<>(before);
        for (int edits = random.nextInt(8); edits > 0; edits--) {
            int at = random.nextInt(after.size() + 1);
            after.subList(at, Math.min(after.size(), at + random.nextInt(400))).clear();
            after.addAll(
                    at,
                    random.ints(random.nextInt(400), 0, kinds)
                            .mapToObj(i -> "line " + i)
                            .toList());
        }
        assertThat(DiffUtils.diff(before, after, new LineDiff()).applyTo(before))
                .isEqualTo(after);
        assertThat(new GoldenText(String.join("\n", before))
                        .rewrittenAs(String.join("\n", after))
                        .lines())
                .isEqualTo(after);
    }

    @Test
    void commentsStayWithTheirLinesWhenEveryMessageOfALongFileChanges() {
        String old = IntStream.range(0, 20_000)
                .mapToObj(i -> "---\nn: " + i + " # of " + i + "\nversion: 1\n")
                .collect(Collectors.joining());
        String added = "more\n".repeat(1000);
        String wanted = added + old.replace("version: 1", "version: 2");
        assertThat(new GoldenText(old).rewrittenAs(wanted).equals(wanted)).isTrue();
    }
}
