package org.wirebench.protocol.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Names a test's golden file: {@code Class/method}, with a further part for each nested class and each case. */
final class GoldenFileNames {
    private static final int LONGEST_NAME = 80;
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
    private static final Pattern INVOCATION = Pattern.compile(".*-invocation:#\\d+]", Pattern.DOTALL);

    private GoldenFileNames() {}

    static String of(ExtensionContext context) {
        ExtensionContext parent = context.getParent().orElseThrow();
        if (parent.getTestClass().isEmpty()) {
            Class<?> type = context.getRequiredTestClass();
            String name = type.getName().substring(type.getName().lastIndexOf('.') + 1);
            return Arrays.stream(name.split("\\$"))
                    .map(GoldenFileNames::fileName)
                    .collect(Collectors.joining("/"));
        }
        String name = isInvocation(context)
                ? CaseName.of(context)
                : context.getTestMethod()
                        .map(Method::getName)
                        .orElse(context.getRequiredTestClass().getSimpleName());
        return of(parent) + "/" + fileName(name);
    }

    static boolean isInvocation(ExtensionContext context) {
        return INVOCATION.matcher(context.getUniqueId()).matches();
    }

    /** Legal on Windows. A name that had to change gains a checksum, so that it stays distinct. */
    static String fileName(String name) {
        String safe = name.replaceAll("[^\\w.-]+|^[.-]|\\.$", "_");
        safe = safe.substring(0, Math.min(safe.length(), LONGEST_NAME));
        if (safe.isEmpty() || WINDOWS_DEVICE.matcher(safe).matches()) {
            safe = "_" + safe;
        }
        if (safe.equals(name)) {
            return name;
        }
        CRC32 checksum = new CRC32();
        checksum.update(name.getBytes(UTF_8));
        return safe + "-" + HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
