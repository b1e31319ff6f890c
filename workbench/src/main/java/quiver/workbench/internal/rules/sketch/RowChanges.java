package quiver.workbench.internal.rules.sketch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;

/** The places in a list or a word that a move may have changed, given the parts that it left. */
final class RowChanges {
    private RowChanges() {}

    static List<List<Integer>> inOrder(List<String> before, List<List<String>> parts) {
        int length = before.size();
        if (parts.size() > 1) {
            List<String> first = parts.get(0);
            List<String> last = parts.get(parts.size() - 1);
            if (first.size() + last.size() < length
                    && sharedStart(before, first) == first.size()
                    && sharedEnd(before, last) == last.size()) {
                return List.of(places(first.size(), length - last.size()));
            }
        }
        List<String> after = joined(parts);
        if (after.size() == length) {
            return List.of(IntStream.range(0, length)
                    .filter(place -> !before.get(place).equals(after.get(place)))
                    .boxed()
                    .toList());
        }
        int start = sharedStart(before, after);
        int end = sharedEnd(before, after);
        int removed = length - after.size();
        if (removed > 0 && start + end >= after.size()) {
            return IntStream.rangeClosed(after.size() - end, start)
                    .mapToObj(from -> places(from, from + removed))
                    .toList();
        }
        List<Integer> skipped = new ArrayList<>();
        for (int place = 0; place < length; place++) {
            int next = place - skipped.size();
            if (next == after.size() || !before.get(place).equals(after.get(next))) {
                skipped.add(place);
            }
        }
        return List.of(skipped.size() == removed ? skipped : places(start, length - end));
    }

    /** Equal items can stand for one another, so each is in some set. */
    static List<List<Integer>> inAnyOrder(List<String> before, List<List<String>> parts) {
        List<String> after = joined(parts);
        List<List<Integer>> ways = new ArrayList<>();
        for (int shift = 0; shift < Math.max(1, before.size()); shift++) {
            List<Integer> way = new ArrayList<>();
            for (String item : new LinkedHashSet<>(before)) {
                int count = Collections.frequency(before, item);
                for (int gone = 0; gone < count - Collections.frequency(after, item); gone++) {
                    way.add(before.indexOf(item) + (shift + gone) % count);
                }
            }
            Collections.sort(way);
            if (ways.contains(way)) {
                break;
            }
            ways.add(way);
        }
        return ways;
    }

    static List<Integer> places(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }

    private static List<String> joined(List<List<String>> parts) {
        return parts.stream().flatMap(List::stream).toList();
    }

    private static int sharedStart(List<String> one, List<String> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size()) && one.get(count).equals(other.get(count))) {
            count++;
        }
        return count;
    }

    private static int sharedEnd(List<String> one, List<String> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size())
                && one.get(one.size() - 1 - count).equals(other.get(other.size() - 1 - count))) {
            count++;
        }
        return count;
    }
}
