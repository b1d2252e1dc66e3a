package org.wirebench.plan;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.wirebench.BadInputException;

/** Amounts of memory, written as the JVM's flags write them. */
public final class MemorySizes {
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,8}[kmg])(i?b)?");

    private MemorySizes() {}

    /** Checks what the user gave to {@code option}, and returns it in the JVM's spelling. */
    public static String parse(String option, String text) {
        Matcher size = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw new BadInputException(
                    option + " '" + text + "' is not a size. Write a whole number and a unit, as in " + option
                            + " 512m or " + option + " 4g.");
        }
        return size.group(1);
    }

    /** The bytes in a size that the JVM accepts. */
    public static long bytes(String size) {
        int unit = "kmgt".indexOf(Character.toLowerCase(size.charAt(size.length() - 1))) + 1;
        return Long.decode(unit == 0 ? size : size.substring(0, size.length() - 1)) << (10 * unit);
    }
}
