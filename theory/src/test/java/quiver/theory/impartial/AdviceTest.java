package quiver.theory.impartial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import quiver.support.Budget;
import quiver.theory.impartial.internal.graph.GraphGame;
import quiver.theory.internal.teaching.Exercise;
import quiver.theory.internal.teaching.HeapPuzzles;
import quiver.theory.internal.teaching.Lesson;

/** Does as the words of each reason and lesson say, in every way that they allow and against every reply. */
class AdviceTest {
    private static final Budget BUDGET = Budget.standard();

    /** Which moves from a position the words allow. */
    private interface Advice extends Function<Position, Predicate<Position>> {}

    private static List<Move> movesOf(Position position) {
        return StreamSupport.stream(position.moves().spliterator(), false).toList();
    }

    private static void assertWins(Position start, Advice advice) {
        assertWins(start, advice, new HashSet<>());
    }

    private static void assertWins(Position position, Advice advice, Set<Position> seen) {
        if (!seen.add(position)) {
            return;
        }
        if (movesOf(position).isEmpty()) {
            assertThat(position.isMisere()).as("stuck at %s", position).isTrue();
            return;
        }
        List<Position> advised = movesOf(position).stream()
                .map(Move::result)
                .filter(advice.apply(position))
                .toList();
        assertThat(advised).as("advice for %s", position).isNotEmpty();
        for (Position left : advised) {
            assertThat(left.isMisere() && movesOf(left).isEmpty())
                    .as("the last move from %s", position)
                    .isFalse();
            movesOf(left).forEach(reply -> assertWins(reply.result(), advice, seen));
        }
    }

    private static String reasonOf(Position position) {
        return Solver.solve(position, 0, BUDGET).reason(Locale.ENGLISH);
    }

    private static List<MatchResult> said(Position position, String pattern) {
        return Pattern.compile(pattern).matcher(reasonOf(position)).results().toList();
    }

    private static int number(Position position, String pattern) {
        List<MatchResult> found = said(position, pattern);
        assertThat(found).as("%s in %s", pattern, reasonOf(position)).isNotEmpty();
        return Integer.parseInt(found.get(0).group(1));
    }

    private static int[] heaps(Position position, int term) {
        return Arrays.stream(position.terms().get(term).toString().split(" ", -1))
                .skip(1)
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    private static int[] heaps(Position position) {
        return heaps(position, 0);
    }

    private static int xor(IntStream values) {
        return values.reduce(0, (a, b) -> a ^ b);
    }

    private static boolean isPaired(Position position) {
        List<Integer> sizes =
                Arrays.stream(heaps(position)).filter(size -> size > 0).boxed().toList();
        return sizes.stream().allMatch(size -> Collections.frequency(sizes, size) % 2 == 0);
    }

    private static void assertEveryWinFollows(List<String> texts, boolean misere, Advice advice) {
        List<Position> won = texts.stream()
                .map(text -> misere ? Position.parse(text).misere() : Position.parse(text))
                .filter(position -> Solver.solve(position, 0, BUDGET).winner() == Winner.FIRST)
                .toList();
        assertThat(won).hasSizeGreaterThan(texts.size() / 3);
        Set<Position> seen = new HashSet<>();
        won.forEach(position -> assertWins(position, advice, seen));
    }

    private static List<String> each(String game, int count, int most) {
        Random random = new Random(game.hashCode());
        List<String> texts = new ArrayList<>();
        while (texts.size() < 30) {
            texts.add(
                    random.ints(count, 1, most + 1).mapToObj(heap -> " " + heap).reduce(game, String::concat));
        }
        return texts;
    }

    @Test
    void nimTurnsOneValueIntoItsXor() {
        assertEveryWinFollows(each("nim", 3, 7), false, now -> {
            int xor = number(now, "turns one value v into v xor (\\d+)");
            return left -> IntStream.range(0, 3).anyMatch(i -> heaps(left)[i] == (heaps(now)[i] ^ xor));
        });
    }

    @Test
    void bashAnswersEachTake() {
        assertEveryWinFollows(each("bash:4", 1, 30), false, now -> {
            int remainder = number(now, "only the remainder counts: the nim value is (\\d+)");
            return left -> heaps(now)[0] - heaps(left)[0] == remainder;
        });
    }

    @Test
    void wythoffTakesWhatItWorksOut() {
        assertThat(reasonOf(Position.parse("wythoff 9 7")))
                .contains("(3, 5)", "take 4 from both", "That of 7 is (4, 7), so take 5 from the other heap");
        assertEveryWinFollows(each("wythoff", 2, 14), false, now -> left -> {
            int[] before = heaps(now);
            int first = before[0] - heaps(left)[0];
            int second = before[1] - heaps(left)[1];
            int kept = first == 0 ? before[0] : before[1];
            return first == second
                    ? reasonOf(now).contains("take " + first + " from both")
                    : !said(now, "That of " + kept + " is .*, so take " + (first + second) + " from the other")
                            .isEmpty();
        });
    }

    @Test
    void fibonacciTakesTheSmallestTerm() {
        assertEveryWinFollows(each("fibonacci", 1, 60), false, now -> {
            int term = number(now, "The smallest term, (\\d+), is within");
            return left -> heaps(now)[0] - heaps(left)[0] == term;
        });
    }

    @Test
    void rowsAndRingsAreMirrored() {
        Advice mirror = now -> {
            List<MatchResult> middle =
                    said(now, "Take (\\d+) from the middle of the row of \\d+, which leaves two rows of (\\d+)");
            return left -> isPaired(left)
                    && (middle.isEmpty()
                            || heaps(now).length > 1
                            || heaps(left)[0] == Integer.parseInt(middle.get(0).group(2)));
        };
        for (int stones = 4; stones <= 11; stones++) {
            Position row = Position.parse("row:3 " + stones);
            assertThat(reasonOf(row)).contains("from the middle", "mirror");
            assertWins(row, mirror);
            Position ring = Position.parse("ring:3 " + stones);
            assertThat(reasonOf(ring)).contains("takes its middle");
            movesOf(ring).forEach(move -> assertWins(move.result(), mirror));
        }
    }

    @Test
    void aStaircaseIsNimOnItsOddLevels() {
        assertEveryWinFollows(each("staircase", 4, 3), false, now -> {
            assertThat(reasonOf(now)).contains("Only the odd levels count");
            return left -> heaps(left)[1] == heaps(left)[3];
        });
    }

    @Test
    void misereNimLeavesAnOddNumberOfOnes() {
        assertEveryWinFollows(each("nim", 4, 3), true, now -> {
            assertThat(reasonOf(now)).containsAnyOf("leave an odd number of 1s", "That is even");
            return left -> xor(Arrays.stream(heaps(left)))
                    == (Arrays.stream(heaps(left)).allMatch(heap -> heap < 2) ? 1 : 0);
        });
    }

    @Test
    void misereBashAndWythoffSayWhichPositionsActAsSmallHeaps() {
        assertEveryWinFollows(each("bash:3", 2, 9), true, now -> {
            assertThat(reasonOf(now)).contains("acts as a Nim heap of its nim value");
            return left -> xor(Arrays.stream(heaps(left)).map(heap -> heap % 4))
                    == (Arrays.stream(heaps(left)).allMatch(heap -> heap % 4 < 2) ? 1 : 0);
        });
        assertEveryWinFollows(each("wythoff", 2, 9), true, now -> {
            if (!movesOf(now).isEmpty()) {
                assertThat(reasonOf(now))
                        .contains("(0, 0) and (1, 2) act as a heap of 0, (0, 1) and (2, 2) as a heap of 1")
                        .doesNotContain("so take");
            }
            return left -> {
                String pair =
                        Arrays.toString(Arrays.stream(heaps(left)).sorted().toArray());
                boolean isGolden = Set.of("[3, 5]", "[4, 7]").contains(pair);
                return isGolden || Set.of("[0, 1]", "[2, 2]").contains(pair);
            };
        });
    }

    @Test
    void aPartsOwnWinningMoveIsAdvisedOnlyWhereItWinsTheSum() {
        for (String part : List.of("wythoff 10^9 5", "fibonacci 10^9", "row:3 10^9")) {
            String advice = "so take|Take it|from the middle";
            assertThat(said(Position.parse(part + " + nim 1 1"), advice))
                    .as(part)
                    .isNotEmpty();
            assertThat(said(Position.parse(part + " + " + part + " + nim 1"), advice))
                    .as(part)
                    .isEmpty();
        }
    }

    @Test
    void theMoveThatADrawNamesNeverLoses() {
        Random random = new Random(1);
        int draws = 0;
        for (int round = 0; round < 150; round++) {
            StringBuilder edges = new StringBuilder("v0 v1\n");
            random.ints(8, 0, 36).forEach(edge -> edges.append("v" + edge / 6 + " v" + edge % 6 + "\n"));
            GraphGame graph = GraphGame.ofText(edges.toString());
            Position sum = Position.parse(
                    "graph v0 v1 + nim " + round % 3,
                    name -> name.equals("graph") ? graph : Games.named(name),
                    () -> "");
            Position start = round % 2 == 0 ? sum : sum.misere();
            Map<Position, Boolean> decided = labels(start);
            if (!decided.containsKey(start)) {
                draws++;
                String named = said(start, "holds the draw, though others may lose: (.*)\\.")
                        .get(0)
                        .group(1);
                assertThat(movesOf(start))
                        .filteredOn(move -> move.toString().equals(named))
                        .isNotEmpty()
                        .noneMatch(move -> decided.containsKey(move.result()));
            }
        }
        assertThat(draws).isGreaterThan(30);
    }

    /** Whether the player to move wins, for every position that play reaches and that is no draw. */
    private static Map<Position, Boolean> labels(Position start) {
        Map<Position, List<Position>> options = new HashMap<>();
        for (List<Position> open = new ArrayList<>(List.of(start)); !open.isEmpty(); ) {
            options.computeIfAbsent(open.remove(open.size() - 1), position -> {
                List<Position> next =
                        movesOf(position).stream().map(Move::result).toList();
                open.addAll(next);
                return next;
            });
        }
        Map<Position, Boolean> wins = new HashMap<>();
        for (int known = -1; known < wins.size(); ) {
            known = wins.size();
            options.forEach((position, next) -> {
                if (next.stream().anyMatch(option -> Boolean.FALSE.equals(wins.get(option)))) {
                    wins.put(position, true);
                } else if (next.stream().allMatch(wins::containsKey)) {
                    wins.put(position, next.isEmpty() && start.isMisere());
                }
            });
        }
        return wins;
    }

    private static void assertLesson(Lesson lesson, String words, BiPredicate<Position, Position> allows) {
        Exercise exercise = lesson.exercise();
        assertThat(exercise.task().toString()).contains(words);
        assertWins(Position.parse(exercise.position()), now -> left -> allows.test(now, left));
    }

    @Test
    void everyLessonOnHeapsIsWonByItsAdvice() {
        assertLesson(Lesson.THREES, "leave a multiple of 3", (now, left) -> heaps(left)[0] % 3 == 0);
        assertLesson(Lesson.FOURS, "leave a multiple of 4", (now, left) -> heaps(left)[0] % 4 == 0);
        assertLesson(Lesson.MIRROR, "Make the two heaps equal", (now, left) -> isPaired(left));
        assertLesson(
                Lesson.TRAP,
                "Leave 1, 2 and 3, then leave two equal heaps",
                (now, left) -> heaps(now)[2] == 5 ? left.toString().equals("nim 1 2 3") : isPaired(left));
        assertLesson(Lesson.XOR, "every power an even number", (now, left) -> xor(Arrays.stream(heaps(left))) == 0);
        assertLesson(
                Lesson.REMAINDER, "equal to that remainder", (now, left) -> heaps(left, 0)[0] % 4 == heaps(left, 1)[0]);
        assertLesson(
                Lesson.MEX, "0, 2, 7 or 9", (now, left) -> Set.of(0, 2, 7, 9).contains(heaps(left)[0]));
        int[] pins = {0, 1, 2, 3, 1};
        assertLesson(
                Lesson.SUM,
                "the values 1, 2, 3 and 1",
                (now, left) -> (xor(Arrays.stream(heaps(left, 0)).map(row -> pins[row])) ^ heaps(left, 1)[0] % 4)
                        == heaps(left, 2)[0]);
    }

    @Test
    void aPuzzleNamesOnlyWinningMovesAndLaterOnesLeaveAGuessLessChance() {
        double[] shares = new double[2];
        for (int level = 1; level <= 20; level++) {
            Exercise puzzle = HeapPuzzles.of(level, level, BUDGET);
            assertThat(HeapPuzzles.of(level, level, BUDGET).position()).isEqualTo(puzzle.position());
            Position plain = Position.parse(puzzle.position());
            Position start = puzzle.misere() ? plain.misere() : plain;
            Map<Position, Boolean> wins = new HashMap<>();
            String reason = puzzle.reason().orElseThrow().toString();
            assertThat(movesOf(start))
                    .filteredOn(move -> reason.contains("A winning move: " + move + "."))
                    .as(reason)
                    .isNotEmpty()
                    .noneMatch(move -> wins(move.result(), wins));
            shares[(level - 1) / 10] += (double) movesOf(start).stream()
                            .filter(move -> !wins(move.result(), wins))
                            .count()
                    / movesOf(start).size();
        }
        assertThat(shares[1]).isLessThan(shares[0]);
        assertThat(HeapPuzzles.of(1_000_000, 0, BUDGET).position().split("\\+", -1))
                .hasSize(4);
    }

    private static boolean wins(Position position, Map<Position, Boolean> known) {
        Boolean wins = known.get(position);
        if (wins == null) {
            List<Move> moves = movesOf(position);
            wins = moves.isEmpty() ? position.isMisere() : moves.stream().anyMatch(move -> !wins(move.result(), known));
            known.put(position, wins);
        }
        return wins;
    }
}
