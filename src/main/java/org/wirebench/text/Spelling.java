package org.wirebench.text;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** For suggesting the name that was meant. */
public final class Spelling {
    private Spelling() {}

    /** The first of those that take the fewest edits, whatever their case. There must be one. */
    public static String nearest(String name, Collection<String> known) {
        String typed = name.toLowerCase(Locale.ROOT);
        return Collections.min(known, Comparator.comparingInt(k -> edits(typed, k.toLowerCase(Locale.ROOT))));
    }

    private static int edits(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
