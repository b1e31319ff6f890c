package quiver.amazons.internal.protocol;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.player.Pace;
import quiver.support.Budget;

/** The arguments of UCI's {@code go}. */
record UciGo(Map<String, Long> arguments) {
    private static final Set<String> FLAGS = Set.of("infinite", "ponder");
    private static final Set<String> NUMBERS =
            Set.of("movetime", "nodes", "wtime", "btime", "winc", "binc", "movestogo", "depth", "perft");
    /** A tree search has no depth, so a depth stands for this many simulations each. */
    private static final long NODES_A_DEPTH = 2000;

    private static final Pace USUAL = Pace.perMove(Duration.ofSeconds(1));
    /** Some programs write a huge number for no limit. */
    private static final BigInteger LARGEST = BigInteger.TEN.pow(12);

    /** As the protocol asks, a word that makes no sense is skipped, and the rest still counts. */
    static UciGo parse(List<String> words, Consumer<String> onSkipped) {
        Map<String, Long> arguments = new HashMap<>();
        List<String> skipped = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (FLAGS.contains(word)) {
                arguments.put(word, 1L);
            } else if (NUMBERS.contains(word)
                    && i + 1 < words.size()
                    && words.get(i + 1).matches("[-+]?\\d{1,30}")) {
                BigInteger number = new BigInteger(words.get(++i));
                arguments.put(word, number.min(LARGEST).max(LARGEST.negate()).longValue());
            } else {
                skipped.add(word);
            }
        }
        if (!skipped.isEmpty()) {
            onSkipped.accept(String.join(" ", skipped));
        }
        return new UciGo(arguments);
    }

    boolean has(String name) {
        return arguments.containsKey(name);
    }

    /** Whether the answer must wait for {@code stop} or {@code ponderhit}. */
    boolean isOpenEnded() {
        return has("infinite") || has("ponder");
    }

    int perftDepth() {
        return (int) Math.max(-1, Math.min(arguments.getOrDefault("perft", 0L), Integer.MAX_VALUE));
    }

    /** What {@code ponderhit} turns this into. */
    UciGo withoutPondering() {
        Map<String, Long> rest = new HashMap<>(arguments);
        rest.remove("ponder");
        return new UciGo(rest);
    }

    long nodeLimit() {
        long limit = has("depth") ? NODES_A_DEPTH * positive("depth") : Long.MAX_VALUE;
        return has("nodes") ? Math.min(limit, positive("nodes")) : limit;
    }

    Budget limit(Budget budget, Position position) {
        String side = position.sideToMove() == Side.WHITE ? "w" : "b";
        Pace pace = new Pace(positive("movetime"), positive(side + "time"), positive(side + "inc"), 0, false);
        if (isOpenEnded() || !pace.isTimed() && nodeLimit() < Long.MAX_VALUE) {
            return budget;
        }
        return (pace.isTimed() ? pace : USUAL).limit(budget, position, positive("movestogo"));
    }

    /** At least 1 if given, since a clock may have run below zero; else 0. */
    private long positive(String name) {
        Long value = arguments.get(name);
        return value == null ? 0 : Math.max(1, value);
    }
}
