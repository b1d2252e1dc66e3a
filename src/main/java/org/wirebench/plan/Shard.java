package org.wirebench.plan;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.wirebench.BadInputException;

/** One machine's share of a plan. {@code index} is from 1. */
public record Shard(int index, int count) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,4})/(\\d{1,4})");

    public static Shard parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        Shard shard =
                parts.matches() ? new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))) : null;
        if (shard == null || shard.index < 1 || shard.index > shard.count) {
            throw new BadInputException(
                    "--shard '" + text + "' is no shard. Write I/N, with I from 1 to N and N under 10,000, as in 1/4.");
        }
        return shard;
    }

    /** Every {@code count}-th of them. Neighbours in a plan cost about the same, so the shards do too. */
    <T> List<T> shareOf(List<T> all) {
        return IntStream.range(0, all.size())
                .filter(i -> i % count == index - 1)
                .mapToObj(all::get)
                .toList();
    }
}
