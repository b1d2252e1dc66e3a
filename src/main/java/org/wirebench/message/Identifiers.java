package org.wirebench.message;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/**
 * One scope of names that are safe in Java and in every schema language. Two names also count as the same when they
 * differ only in case or underscores, because generators turn {@code order_id} and {@code orderId} into one method.
 */
public final class Identifiers {
    private static final int LONGEST = 48;
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");
    private static final Pattern CONSTANT = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern TYPE_NAME = Pattern.compile("[A-Z][A-Za-z0-9]*");
    // Beyond Java's keywords: the roots of packages, which a field would hide, and members that every class has.
    private static final Set<String> RESERVED = Set.of(
            "java",
            "javax",
            "org",
            "com",
            "net",
            "gen",
            "serialversionuid",
            "hashcode",
            "tostring",
            "getclass",
            "equals",
            "notify",
            "notifyall",
            "wait",
            "clone",
            "finalize",
            "var",
            "yield",
            "record");
    // Types that libraries' generators name without their package.
    private static final Set<String> RESERVED_TYPES = Set.of(
            "string",
            "object",
            "list",
            "map",
            "set",
            "builder",
            "integer",
            "character",
            "number",
            "math",
            "system",
            "override",
            "deprecated",
            "exception",
            "error",
            "schema",
            "optional",
            "stringbuilder",
            "iterable",
            "iterator",
            "appendable",
            "charsequence",
            "bytes",
            "bool",
            "table",
            "struct",
            "union",
            "messageheader",
            "metaattribute",
            "vector",
            "constants",
            "bytebuffer",
            "byteorder");

    private final Set<String> taken = new HashSet<>();

    /** The name itself where that is safe and free, else the nearest that is. */
    public String identifier(String name) {
        String safe = name.length() <= LONGEST && IDENTIFIER.matcher(name).matches() ? name : camelCase(name, "field");
        return claim(safe, "Value", false);
    }

    /** A type's name, in Pascal case. It has no underscore, so generated helpers with one cannot collide with it. */
    public String typeName(String name) {
        String safe = camelCase(name, "type");
        return claim(Character.toUpperCase(safe.charAt(0)) + safe.substring(1), "Type", true);
    }

    static void requireIdentifier(String name) {
        if (!IDENTIFIER.matcher(name).matches() || SourceVersion.isKeyword(name)) {
            throw new IllegalArgumentException("'" + name + "' is not an identifier");
        }
    }

    /** Whether a generated enum can have this constant. It keeps its spelling, since many formats send that. */
    public static boolean isConstant(String name) {
        return CONSTANT.matcher(name).matches() && !SourceVersion.isKeyword(name);
    }

    static void requireConstant(String name) {
        if (!isConstant(name)) {
            throw new IllegalArgumentException("'" + name + "' is not an identifier");
        }
    }

    static void requireTypeName(String name) {
        if (!TYPE_NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("'" + name + "' is not a type name");
        }
    }

    private String claim(String wanted, String suffixIfReserved, boolean type) {
        String key = key(wanted);
        boolean reserved = RESERVED.contains(key)
                || (type && RESERVED_TYPES.contains(key))
                || SourceVersion.isKeyword(type ? key : wanted)
                || key.equals("class");
        String base = reserved ? wanted + suffixIfReserved : wanted;
        String name = base;
        for (int n = 2; !taken.add(key(name)); n++) {
            name = base + n;
        }
        return name;
    }

    private static String key(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    private static String camelCase(String name, String prefixIfNeeded) {
        StringBuilder out = new StringBuilder();
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replace("\u00DF", "ss");
        for (String word : plain.split("[^A-Za-z0-9]+", -1)) {
            if (!word.isEmpty()) {
                out.append(out.isEmpty() ? word.charAt(0) : Character.toUpperCase(word.charAt(0)))
                        .append(word, 1, word.length());
            }
        }
        if (out.isEmpty() || Character.isDigit(out.charAt(0))) {
            out.insert(0, prefixIfNeeded);
        }
        return out.substring(0, Math.min(out.length(), LONGEST));
    }
}
