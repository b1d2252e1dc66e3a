package org.wirebench.protocol.golden;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.DiffAlgorithmI;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Myers's diff takes the square of the changes, so this gives it a long text in pieces, cut at lines that both share. */
final class LineDiff implements DiffAlgorithmI<String> {
    private static final int LONGEST_PIECE = 300;

    /** Past this many cuts, each one halves, so that lopsided ones cannot go on. */
    private static final int MOST_SHARED_CUTS = 24;

    @Override
    public List<Change> computeDiff(List<String> before, List<String> after, @Nullable DiffAlgorithmListener progress) {
        List<Change> changes = new ArrayList<>();
        diff(new Piece(before, 0), new Piece(after, 0), 0, changes);
        return changes;
    }

    private static void diff(Piece old, Piece fresh, int cuts, List<Change> changes) {
        if (old.lines.equals(fresh.lines)) {
            return;
        } else if (old.size() == 0 || fresh.size() == 0) {
            changes.add(new Change(
                    old.size() == 0 ? DeltaType.INSERT : DeltaType.DELETE,
                    old.start,
                    old.start + old.size(),
                    fresh.start,
                    fresh.start + fresh.size()));
        } else if (old.size() + fresh.size() <= LONGEST_PIECE) {
            new MyersDiff<String>()
                    .computeDiff(old.lines, fresh.lines, null).stream()
                            .sorted(Comparator.comparingInt(change -> change.startOriginal))
                            .forEach(change -> changes.add(new Change(
                                    change.deltaType,
                                    old.start + change.startOriginal,
                                    old.start + change.endOriginal,
                                    fresh.start + change.startRevised,
                                    fresh.start + change.endRevised)));
        } else {
            Set<String> inOld = old.singles();
            Set<String> inFresh = fresh.singles();
            List<String> shared = old.lines.stream()
                    .filter(line -> inOld.contains(line) && inFresh.contains(line))
                    .toList();
            boolean halve = shared.isEmpty() || cuts >= MOST_SHARED_CUTS;
            int left = halve ? old.size() / 2 : old.lines.indexOf(shared.get(shared.size() / 2));
            int right = halve ? fresh.size() / 2 : fresh.lines.indexOf(old.lines.get(left));
            int skip = halve ? 0 : 1;
            diff(old.cut(0, left), fresh.cut(0, right), cuts + 1, changes);
            diff(old.cut(left + skip, old.size()), fresh.cut(right + skip, fresh.size()), cuts + 1, changes);
        }
    }

    private record Piece(List<String> lines, int start) {
        int size() {
            return lines.size();
        }

        Piece cut(int from, int to) {
            return new Piece(lines.subList(from, to), start + from);
        }

        /** The lines that occur once. */
        Set<String> singles() {
            Map<String, Integer> counts = new HashMap<>();
            lines.forEach(line -> counts.merge(line, 1, Integer::sum));
            counts.values().removeIf(count -> count > 1);
            return counts.keySet();
        }
    }
}
