package quiver.theory.partizan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import quiver.support.Budget;
import quiver.theory.internal.teaching.AmazonsPuzzles;
import quiver.theory.internal.teaching.Exercise;
import quiver.theory.internal.teaching.Lesson;
import quiver.theory.partizan.internal.Mover;
import quiver.theory.partizan.internal.ruleset.BoardGame;
import quiver.theory.partizan.internal.ruleset.Diagram;

/** The advice of the Amazons lessons and puzzles, followed on plain boards. */
class AmazonsTeachingTest {
    private static final PlainBoard RULES = new PlainBoard(BoardGame.AMAZONS, false);

    private static String boardOf(Exercise exercise) {
        return exercise.position().split("\"", -1)[1];
    }

    private static void assertLesson(Lesson lesson, String words, BiPredicate<String, String> allows) {
        assertThat(lesson.exercise().task().toString()).contains(words);
        assertWins(boardOf(lesson.exercise()), allows);
    }

    private static void assertWins(String board, BiPredicate<String, String> allows) {
        List<String> advised = RULES.leftOptions(board).stream()
                .filter(left -> allows.test(board, left))
                .toList();
        assertThat(advised).as(board).isNotEmpty();
        advised.forEach(left -> RULES.rightOptions(left).forEach(reply -> assertWins(reply, allows)));
    }

    /** The empty squares that an amazon can walk to. */
    private static Set<Integer> reach(String board, char amazon) {
        int row = (board + "|").indexOf('|') + 1;
        Set<Integer> reached = new HashSet<>(Set.of(board.indexOf(amazon)));
        for (int round = 0; round < board.length(); round++) {
            for (int from : List.copyOf(reached)) {
                for (int step : new int[] {1, -1, row - 1, row, row + 1, 1 - row, -row, -row - 1}) {
                    if (from + step >= 0 && from + step < board.length() && board.charAt(from + step) == '.') {
                        reached.add(from + step);
                    }
                }
            }
        }
        reached.remove(board.indexOf(amazon));
        return reached;
    }

    private static boolean isWalled(String board) {
        return reach(board, 'x').stream().noneMatch(reach(board, 'o')::contains);
    }

    @Test
    void everyLessonIsWonByItsAdvice() {
        assertLesson(
                Lesson.SHOOT,
                "the black amazon cannot move",
                (now, left) -> RULES.rightOptions(left).isEmpty());
        assertLesson(
                Lesson.FILL,
                "step to the next square, and shoot back",
                (now, left) -> left.indexOf('x') == now.indexOf('x') + 1 && left.charAt(now.indexOf('x')) == '#');
        assertLesson(
                Lesson.WALL,
                "reach more empty squares than she can",
                (now, left) -> isWalled(now)
                        ? reach(left, 'x').size() == reach(now, 'x').size() - 1
                        : isWalled(left)
                                && reach(left, 'x').size() > reach(left, 'o').size());
    }

    @Test
    void aPuzzlesMoveWinsAndLeavesTheValueThatItsReasonGives() {
        for (int level : new int[] {1, 2, 3, 5, 8, 11, 16, 1000}) {
            Exercise puzzle = AmazonsPuzzles.of(level, level, Budget.standard());
            Matcher reason = Pattern.compile("(\\S+) wins\\..*? ([\\d/]+)(?: in all)?\\.\n")
                    .matcher(puzzle.reason().orElseThrow().toString());
            assertThat(reason.find()).isTrue();
            String left = Diagram.read("Amazons", boardOf(puzzle)).options(Mover.LEFT).stream()
                    .filter(option -> option.move().equals(reason.group(1)))
                    .findFirst()
                    .orElseThrow()
                    .result()
                    .board();
            assertThat(RULES.leftOptions(boardOf(puzzle))).contains(left);
            assertThat(wins(left, false, new HashMap<>())).as(left).isFalse();
            assertThat(GameValue.of(RULES, left, Budget.standard())).hasToString(reason.group(2));
        }
    }

    private static boolean wins(String board, boolean isLeft, Map<String, Boolean> known) {
        Boolean wins = known.get(board + isLeft);
        if (wins == null) {
            wins = (isLeft ? RULES.leftOptions(board) : RULES.rightOptions(board))
                    .stream().anyMatch(option -> !wins(option, !isLeft, known));
            known.put(board + isLeft, wins);
        }
        return wins;
    }
}
