package org.wirebench.plan;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.wirebench.BadInputException;

/** Reads {@code --rate}. */
public final class Rates {
    private static final Pattern RATE =
            Pattern.compile("([1-9]\\d{0,9}|(?:0|[1-9]\\d{0,5})\\.\\d{1,6})\\s*([km]?)\\s*(/s)?");
    private static final Pattern GROUPED_DIGITS = Pattern.compile("(^|,)\\d{1,3},\\d{3}(,|/|$)");
    private static final long FASTEST = 100_000_000;
    private static final String EXAMPLE =
            "Write messages a second, as in --rate 10000, --rate 100k/s or --rate 10k,100k.";

    private Rates() {}

    public static List<Long> parse(String list) {
        if (GROUPED_DIGITS.matcher(list).find()) {
            throw new BadInputException(
                    "--rate '" + list
                            + "' could be one number or a list. Leave out the comma, as in 10000, or end each rate with /s, as in 100/s,500/s.");
        }
        return Arrays.stream(list.split(",", -1)).map(Rates::one).distinct().toList();
    }

    private static long one(String text) {
        Matcher rate = RATE.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!rate.matches()) {
            throw new BadInputException("--rate '" + text + "' is not a rate. " + EXAMPLE);
        }
        BigDecimal value = new BigDecimal(rate.group(1))
                .movePointRight(rate.group(2).isEmpty() ? 0 : rate.group(2).equals("k") ? 3 : 6);
        // 10.000 is ten thousand in much of the world, so a point needs a k or an m.
        boolean barePoint = rate.group(2).isEmpty() && rate.group(1).contains(".");
        if (barePoint || value.stripTrailingZeros().scale() > 0 || value.signum() == 0 || value.longValue() > FASTEST) {
            throw new BadInputException("--rate '" + text + "' is not a whole number from 1 to 100m. " + EXAMPLE);
        }
        return value.longValue();
    }
}
