package quiver.theory.impartial;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The definitions, on whole positions: no sums, no theorems. For small games that end. */
final class BruteForce {
    private final Map<String, Integer> values = new HashMap<>();

    /** The nim value; under misère play a position with no move has 1. */
    int value(Position position) {
        String key = keyOf(position);
        Integer known = values.get(key);
        if (known != null) {
            return known;
        }
        Set<Integer> reached = new HashSet<>();
        position.moves().forEach(move -> reached.add(value(move.result())));
        int mex = reached.isEmpty() && position.isMisere() ? 1 : 0;
        while (reached.contains(mex)) {
            mex++;
        }
        values.put(key, mex);
        return mex;
    }

    Set<String> winningResults(Position position) {
        Set<String> results = new TreeSet<>();
        for (Move move : position.moves()) {
            if (value(move.result()) == 0) {
                results.add(move.result().toString());
            }
        }
        return results;
    }

    private static String keyOf(Position position) {
        List<String> parts = new ArrayList<>(List.of("misère " + position.isMisere()));
        position.terms().forEach(term -> term.parts().forEach(part -> parts.add(term.name() + part + part.hashCode())));
        parts.sort(null);
        return parts.toString();
    }
}
