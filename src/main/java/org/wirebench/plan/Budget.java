package org.wirebench.plan;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.BadInputException;

/**
 * One limit, such as {@code p99.99<10us}.
 *
 * @param text as it is saved and shown: lower case, ASCII, with no spaces
 * @param figure {@code max}, {@code bytes}, {@code alloc} or a percentile's label
 * @param limit in nanoseconds or bytes
 */
public record Budget(String text, String figure, boolean inclusive, double limit) {
    public static final String MAX = "max";
    public static final String BYTES = "bytes";
    public static final String ALLOC = "alloc";

    private static final Pattern COMPARISON = Pattern.compile("([^<>=]+?)\\s*(<=?)\\s*([^<>=]+)");
    private static final Pattern TIME = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,9})?)\\s*([num]?s)");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,15})\\s*b?");
    private static final List<String> UNITS = List.of("ns", "us", "ms", "s");
    private static final String EXAMPLE = "p99.99<10us";

    /** Reads the values of {@code --budget}, each a comma list, and refuses a malformed one. */
    public static List<Budget> parseAll(List<String> options) {
        return options.stream()
                .flatMap(list -> Stream.of(list.split(",", -1)))
                .map(Budget::parse)
                .distinct()
                .toList();
    }

    public static Budget parse(String given) {
        // The micro sign and the Greek mu look alike, and keyboards give either.
        String text = given.strip().toLowerCase(Locale.ROOT).replaceAll("[\\x{B5}\\x{3BC}]", "u");
        Matcher parts = COMPARISON.matcher(text);
        if (!parts.matches()) {
            throw refusal(
                    given, "is not a figure, then < or <=, then a limit. Quote it, or the shell takes the <", EXAMPLE);
        }
        String figure = parts.group(1);
        boolean inclusive = parts.group(2).equals("<=");
        boolean isSize = figure.equals(BYTES) || figure.equals(ALLOC);
        if (!isSize && !figure.equals(MAX) && percentile(figure).isEmpty()) {
            String labels =
                    Stream.of(Percentile.values()).map(Percentile::label).collect(Collectors.joining(", "));
            throw refusal(given, "names no figure. Choose " + labels + ", max, bytes or alloc", EXAMPLE);
        }
        String example = figure + (isSize ? "<=64" : "<10us");
        Matcher amount = (isSize ? SIZE : TIME).matcher(parts.group(3));
        if (!amount.matches()) {
            throw refusal(given, isSize ? "needs a whole number of bytes" : "needs a time in ns, us, ms or s", example);
        }
        double limit = new BigDecimal(amount.group(1))
                .movePointRight(isSize ? 0 : 3 * UNITS.indexOf(amount.group(2)))
                .doubleValue();
        if (limit == 0 && !(isSize && inclusive)) {
            throw refusal(given, "can never be met. Raise the limit", figure.equals(ALLOC) ? "alloc<=0" : example);
        }
        return new Budget(text.replaceAll("\\s", ""), figure, inclusive, limit);
    }

    /** A time as a budget spells it, to four digits. */
    public static String spell(long ns) {
        int unit = Math.min((Long.toString(ns).length() - 1) / 3, UNITS.size() - 1);
        return BigDecimal.valueOf(ns, 3 * unit)
                        .round(new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString()
                + UNITS.get(unit);
    }

    public boolean limitsTime() {
        return !figure.equals(BYTES) && !figure.equals(ALLOC);
    }

    public boolean allows(double value) {
        return inclusive ? value <= limit : value < limit;
    }

    public Optional<Percentile> percentile() {
        return percentile(figure);
    }

    private static Optional<Percentile> percentile(String label) {
        return Stream.of(Percentile.values())
                .filter(each -> each.label().equals(label))
                .findFirst();
    }

    private static BadInputException refusal(String given, String cause, String example) {
        return new BadInputException("--budget '" + given.replaceAll("\\p{Cntrl}", " ") + "' " + cause
                + ", as in --budget '" + example + "'.");
    }
}
