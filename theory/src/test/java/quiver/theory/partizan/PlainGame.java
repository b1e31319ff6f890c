package quiver.theory.partizan;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** A game tree with the textbook definitions and no shortcut: the twin that canonical forms are tested against. */
final class PlainGame {
    final List<PlainGame> left;
    final List<PlainGame> right;
    private final IdentityHashMap<PlainGame, Boolean> atMost = new IdentityHashMap<>();
    private final IdentityHashMap<PlainGame, PlainGame> sums = new IdentityHashMap<>();

    PlainGame(List<PlainGame> left, List<PlainGame> right) {
        this.left = left;
        this.right = right;
    }

    /** Games whose options are earlier games of the list. */
    static List<PlainGame> randomFamily(SplittableRandom random, int size) {
        List<PlainGame> games = new ArrayList<>(List.of(new PlainGame(List.of(), List.of())));
        boolean allSmall = random.nextInt(3) == 0;
        while (games.size() < size) {
            games.add(new PlainGame(pick(games, random, allSmall), pick(games, random, allSmall)));
        }
        return games;
    }

    private static List<PlainGame> pick(List<PlainGame> games, SplittableRandom random, boolean atLeastOne) {
        return random.ints(random.nextInt(atLeastOne ? 1 : 0, 3), 0, games.size())
                .mapToObj(games::get)
                .toList();
    }

    static PlainGame of(GameValue value) {
        return new PlainGame(
                value.leftOptions().stream().map(PlainGame::of).toList(),
                value.rightOptions().stream().map(PlainGame::of).toList());
    }

    boolean isAtMost(PlainGame other) {
        Boolean known = atMost.get(other);
        if (known == null) {
            known = left.stream().noneMatch(other::isAtMost)
                    && other.right.stream().noneMatch(r -> r.isAtMost(this));
            atMost.put(other, known);
        }
        return known;
    }

    boolean isEqualTo(PlainGame other) {
        return isAtMost(other) && other.isAtMost(this);
    }

    PlainGame plus(PlainGame other) {
        PlainGame sum = sums.get(other);
        if (sum == null) {
            PlainGame made = new PlainGame(new ArrayList<>(), new ArrayList<>());
            left.forEach(option -> made.left.add(option.plus(other)));
            other.left.forEach(option -> made.left.add(plus(option)));
            right.forEach(option -> made.right.add(option.plus(other)));
            other.right.forEach(option -> made.right.add(plus(option)));
            sums.put(other, made);
            sum = made;
        }
        return sum;
    }

    /** Whether no option is dominated or reversible. */
    boolean isSimplest() {
        return isAntichain(left)
                && isAntichain(right)
                && left.stream().flatMap(option -> option.right.stream()).noneMatch(reply -> reply.isAtMost(this))
                && right.stream().flatMap(option -> option.left.stream()).noneMatch(this::isAtMost);
    }

    int height() {
        return 1
                + Math.max(
                        left.stream().mapToInt(PlainGame::height).max().orElse(-1),
                        right.stream().mapToInt(PlainGame::height).max().orElse(-1));
    }

    private static boolean isAntichain(List<PlainGame> games) {
        return games.stream()
                .allMatch(game -> games.stream().filter(game::isAtMost).count() == 1);
    }

    @Override
    public String toString() {
        return "{" + join(left) + "|" + join(right) + "}";
    }

    private static String join(List<PlainGame> games) {
        return games.stream().map(PlainGame::toString).collect(Collectors.joining(","));
    }
}
