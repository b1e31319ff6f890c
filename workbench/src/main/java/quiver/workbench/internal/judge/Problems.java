package quiver.workbench.internal.judge;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.theory.impartial.Games;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.Words;

/** Each problem turns its input into positions, and the solver's answers into the judge's words. */
record Problems(JudgeInput in, Consumer<String> out, Budget budget) {
    private static final int MOST_NODES = 1_000_000;
    private static final int LONGEST_SIDE = 1000;
    private static final int MOST_BOTTLES = 100;

    void nim() {
        countedCases(number -> out.accept(wins(position("nim", heaps())) ? "Yes" : "No"));
    }

    void misereNim() {
        countedCases(number -> out.accept(wins(position("nim", heaps()).misere()) ? "John" : "Brother"));
    }

    void bash() {
        countedCases(number -> {
            long stones = in.number("the number of stones n", 0);
            out.accept(wins(position("bash:" + in.number("the largest take m", 1), stones)) ? "first" : "second");
        });
    }

    void wythoff() {
        while (in.hasMore()) {
            out.accept(wins(position("wythoff", in.number("heap a", 0), in.number("heap b", 0))) ? "1" : "0");
        }
    }

    void fibonacci() {
        casesUntilZero("n", n -> out.accept(wins(position("fibonacci", n)) ? "First win" : "Second win"));
    }

    void ringOfTwo() {
        casesUntilZero("n", n -> out.accept(wins(position("ring:2", n)) ? "Alice" : "Bob"));
    }

    void ring() {
        countedCases(number -> {
            long coins = in.number("the number of coins N", 0);
            boolean wins = wins(position("ring:" + in.number("the largest take K", 1), coins));
            out.accept("Case " + number + ": " + (wins ? "first" : "second"));
        });
    }

    /** Sliding a piece left moves empty cells from the gap before it to the gap after it: one level down. */
    void slidingPieces() {
        countedCases(number -> {
            long[] cells = in.numbers(in.number("the number of pieces N", 0), "a piece's cell", 1, Long.MAX_VALUE);
            Arrays.sort(cells);
            long[] levels = new long[cells.length + 1];
            for (int i = 0; i < cells.length; i++) {
                levels[cells.length - i] = cells[i] - (i == 0 ? 0 : cells[i - 1]) - 1;
                if (levels[cells.length - i] < 0) {
                    throw in.error("two pieces stand on cell " + cells[i]);
                }
            }
            out.accept(wins(position("staircase", levels)) ? "Georgia will win" : "Bob will win");
        });
    }

    void subtraction() {
        casesUntilZero("the size k of the set", size -> {
            String name = Arrays.stream(in.numbers(size, "a member of the set", 1, Long.MAX_VALUE))
                    .mapToObj(Long::toString)
                    .collect(Collectors.joining(",", "subtraction:", ""));
            Ruleset<?> rules = Games.named(name);
            StringBuilder answers = new StringBuilder();
            for (long left = in.number("the number of positions m", 0); left > 0; left--) {
                answers.append(wins(Position.parse(name, rules, Words.of(heaps()))) ? 'W' : 'L');
            }
            out.accept(answers.toString());
        });
    }

    void tokens() {
        while (in.hasMore()) {
            long nodes = in.number("the number of nodes N", 0, MOST_NODES);
            TokenGraph graph = new TokenGraph(in, (int) nodes, budget);
            Solver solver = new Solver(budget);
            String expected = "the number of tokens M, or 0";
            for (long count = nodes == 0 ? 0 : in.number(expected, 0); count > 0; count = in.number(expected, 0)) {
                List<Long> tokens = Arrays.stream(in.numbers(count, "a token's node", 0, nodes - 1))
                        .boxed()
                        .toList();
                Winner winner = solver.winner(Position.of("graph", graph, tokens));
                if (winner == Winner.DRAW) {
                    throw in.error("these tokens can go round a cycle, but the graph must be acyclic");
                }
                out.accept(winner == Winner.FIRST ? "WIN" : "LOSE");
            }
        }
    }

    void colouring() {
        countedCases(number -> {
            long rows = in.number("the number of rows n", 1, LONGEST_SIDE);
            long columns = in.number("the number of columns m", 1, LONGEST_SIDE);
            StringBuilder board = new StringBuilder();
            for (int row = 1; row <= rows; row++) {
                board.append(coinRow(row, columns)).append('/');
            }
            out.accept(wins(Position.parse("colouring " + board)) ? "-_-" : "=_=");
        });
    }

    /** A row is one word, or one word a coin. */
    private String coinRow(int row, long columns) {
        StringBuilder coins = new StringBuilder(in.word("row " + row));
        boolean spaced = coins.length() == 1;
        while (spaced && coins.length() < columns && in.hasMoreOnLine()) {
            coins.append(in.word("a coin"));
        }
        if (coins.length() != columns || !coins.chars().allMatch(c -> "HTht".indexOf(c) >= 0)) {
            throw in.error("row " + row + " must be " + columns + " of H and T, not " + Text.quote(coins.toString()));
        }
        return coins.toString();
    }

    /** The solver lists this game's moves in the order of (i, j, k), and describes each by those three numbers. */
    void splitting() {
        countedCases(number -> {
            long bottles = in.number("the number of bottles n", 1, MOST_BOTTLES);
            Position position = position("splitting", in.numbers(bottles, "a count of beans", 0, Long.MAX_VALUE));
            List<Move> moves =
                    new Solver(budget).solve(position, Integer.MAX_VALUE).moves();
            out.accept(
                    moves.isEmpty()
                            ? "-1 -1 -1"
                            : moves.get(0).description().arguments().stream()
                                    .map(Object::toString)
                                    .collect(Collectors.joining(" ")));
            out.accept(Integer.toString(moves.size()));
        });
    }

    private void countedCases(LongConsumer solveCase) {
        long cases = in.number("the number of cases", 0);
        for (long number = 1; number <= cases; number++) {
            solveCase.accept(number);
        }
        in.requireEnd(cases);
    }

    /** Like the judges' own solutions, this also stops where the input ends between two cases. */
    private void casesUntilZero(String expected, LongConsumer solveCase) {
        while (in.hasMore()) {
            long first = in.number(expected, 0);
            if (first == 0) {
                return;
            }
            solveCase.accept(first);
        }
    }

    /** A count, and then that many heaps. No heaps at all is the same game as one empty heap. */
    private long[] heaps() {
        long[] heaps = in.numbers(in.number("the number of heaps", 0), "a heap's size", 0, Long.MAX_VALUE);
        return heaps.length == 0 ? new long[1] : heaps;
    }

    private static Position position(String game, long... numbers) {
        return Position.parse(game, Games.named(game), Words.of(numbers));
    }

    private boolean wins(Position position) {
        return new Solver(budget).winner(position) == Winner.FIRST;
    }
}
