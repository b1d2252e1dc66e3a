package org.wirebench.run;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Says how two records of settings differ. */
final class Differences {
    private Differences() {}

    /** The first part that differs, in words. */
    static <T extends Record> Optional<String> between(T before, T now, Set<String> ignored) {
        try {
            for (RecordComponent part : before.getClass().getRecordComponents()) {
                Object was = part.getAccessor().invoke(before);
                Object is = part.getAccessor().invoke(now);
                if (!ignored.contains(part.getName()) && !Objects.equals(was, is)) {
                    String both = was instanceof List<?> old && is instanceof List<?> fresh
                            ? " had " + without(old, fresh) + " where it now has " + without(fresh, old)
                            : " was " + was + " and is now " + is;
                    return Optional.of(part.getName() + (both.length() < 130 ? both : " changed"));
                }
            }
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<?> without(List<?> items, List<?> others) {
        return items.stream().filter(item -> !others.contains(item)).toList();
    }
}
