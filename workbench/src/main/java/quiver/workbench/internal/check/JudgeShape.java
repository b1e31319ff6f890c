package quiver.workbench.internal.check;

import static quiver.workbench.internal.check.Case.spaced;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import quiver.support.BadInputException;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Words;

/**
 * How to write cases for one judge's problem, within the problem's own limits.
 *
 * @param mostCases how many cases one input may hold
 * @param text one case, without its last line end
 * @param position the same case as a game, which gives the reason for its answer
 */
record JudgeShape(
        Framing framing,
        int mostCases,
        List<Field> fields,
        Function<Case, String> text,
        Function<Case, Position> position) {
    private static final int ANY = Integer.MAX_VALUE;

    /** For problems that set no bound, but in which a right program fills a large table for each case. */
    private static final int FEW = 10;

    private static final int MOST_NODES = 1000;
    private static final int LONGEST_SIDE = 100;

    /** What surrounds the cases. */
    enum Framing {
        COUNT_FIRST,
        ZERO_LAST,
        NONE
    }

    static JudgeShape of(String format) {
        return switch (format) {
            case "luogu-p2197" ->
                new JudgeShape(
                        Framing.COUNT_FIRST,
                        10,
                        List.of(new Field(1, 10_000, 0, 10_000)),
                        JudgeShape::counted,
                        each -> game("nim", each.numbers()));
            case "hdu-1907" ->
                new JudgeShape(
                        Framing.COUNT_FIRST,
                        474,
                        List.of(new Field(1, 47, 1, 4747)),
                        JudgeShape::counted,
                        each -> game("nim", each.numbers()).misere());
            case "hdu-1846" ->
                numbers(
                        Framing.COUNT_FIRST,
                        100,
                        each -> game("bash:" + each.first(1), each.first(0)),
                        Field.number(1, 1000),
                        Field.number(1, 1000));
            case "poj-1067", "luogu-p2252" ->
                numbers(
                        Framing.NONE,
                        format.equals("poj-1067") ? ANY : 1,
                        each -> game("wythoff", each.numbers()),
                        new Field(2, 2, 0, 1_000_000_000));
            case "hdu-2516" ->
                numbers(
                        Framing.ZERO_LAST,
                        ANY,
                        each -> game("fibonacci", each.numbers()),
                        Field.number(2, Integer.MAX_VALUE));
            case "poj-2484" ->
                numbers(Framing.ZERO_LAST, ANY, each -> game("ring:2", each.numbers()), Field.number(1, 1_000_000));
            case "hdu-3951" ->
                numbers(
                        Framing.COUNT_FIRST,
                        100,
                        each -> game("ring:" + each.first(1), each.first(0)),
                        Field.number(3, 1_000_000_000),
                        Field.number(1, 10));
            case "poj-1704" ->
                new JudgeShape(
                        Framing.COUNT_FIRST,
                        20,
                        List.of(new Field(1, 1000, 1, 10_000)),
                        each -> counted(distinct(each.numbers()), "\n"),
                        each -> game("staircase", gaps(each.numbers())));
            case "hdu-1536" ->
                new JudgeShape(
                        Framing.ZERO_LAST,
                        FEW,
                        List.of(new Field(1, 100, 1, 10_000), new Field(1, 100, 0, 10_000)),
                        each -> counted(distinct(each.field(0)), " ") + "\n1\n" + counted(each.field(1), " "),
                        each -> game(
                                "subtraction:" + spaced(distinct(each.field(0))).replace(' ', ','), each.field(1)));
            case "hdu-1524" ->
                new JudgeShape(
                        Framing.NONE,
                        FEW,
                        List.of(
                                Field.number(1, MOST_NODES),
                                new Field(0, 4000, 0, MOST_NODES * MOST_NODES),
                                new Field(1, 10, 0, MOST_NODES)),
                        each -> new Graph(each).text(),
                        each -> Position.of("graph", new Graph(each), new Graph(each).tokens()));
            case "luogu-p2594" ->
                new JudgeShape(
                        Framing.COUNT_FIRST,
                        50,
                        List.of(new Field(2, 2, 1, LONGEST_SIDE), new Field(0, 4000, 0, LONGEST_SIDE * LONGEST_SIDE)),
                        each -> spaced(each.field(0)) + "\n" + coins(each, "\n"),
                        each -> Position.parse("colouring " + coins(each, "/")));
            case "luogu-p3185" ->
                new JudgeShape(
                        Framing.COUNT_FIRST,
                        10,
                        List.of(new Field(2, 21, 0, 10_000)),
                        JudgeShape::counted,
                        each -> game("splitting", each.numbers()));
            default -> throw new BadInputException("check has no cases for " + format);
        };
    }

    String input(List<Case> cases) {
        return (framing == Framing.COUNT_FIRST ? cases.size() + "\n" : "")
                + cases.stream().map(each -> text.apply(each) + "\n").collect(Collectors.joining())
                + (framing == Framing.ZERO_LAST ? "0\n" : "");
    }

    private static JudgeShape numbers(
            Framing framing, int mostCases, Function<Case, Position> position, Field... fields) {
        return new JudgeShape(framing, mostCases, List.of(fields), each -> spaced(each.numbers()), position);
    }

    private static Position game(String name, long... numbers) {
        return Position.parse(name + " " + spaced(numbers));
    }

    private static String counted(Case each) {
        return counted(each.numbers(), "\n");
    }

    private static String counted(long[] numbers, String separator) {
        return (numbers.length + separator + spaced(numbers)).strip();
    }

    private static long[] distinct(long[] numbers) {
        return Arrays.stream(numbers).distinct().toArray();
    }

    /** The empty cells before each piece, as levels of a staircase with the last piece on level 1. */
    private static long[] gaps(long[] cells) {
        long[] sorted = LongStream.concat(LongStream.of(0), Arrays.stream(cells))
                .distinct()
                .sorted()
                .toArray();
        return IntStream.range(0, sorted.length)
                .mapToLong(
                        level -> level == 0 ? 0 : sorted[sorted.length - level] - sorted[sorted.length - level - 1] - 1)
                .toArray();
    }

    /** Each number of the second field turns one coin to tails, counted from the bottom right corner. */
    private static String coins(Case each, String separator) {
        int columns = (int) each.field(0)[1];
        char[] board = "H".repeat((int) each.first(0) * columns).toCharArray();
        for (long cell : each.field(1)) {
            board[board.length - 1 - (int) (cell % board.length)] = 'T';
        }
        return IntStream.range(0, board.length / columns)
                .mapToObj(row -> new String(board, row * columns, columns))
                .collect(Collectors.joining(separator));
    }

    /** Nodes, edges and tokens. Edges follow a scrambled order of the nodes, so the numbering is no topological order. */
    private static final class Graph implements Ruleset<Long> {
        private final List<TreeSet<Long>> successors = new ArrayList<>();
        private final long[] tokens;

        Graph(Case each) {
            int nodes = (int) each.first(0);
            IntStream.range(0, nodes).forEach(node -> successors.add(new TreeSet<>()));
            for (long edge : each.field(1)) {
                int a = (int) (edge % nodes);
                int b = (int) ((edge / nodes + a + 1) % nodes);
                boolean forwards = Integer.reverse(a) < Integer.reverse(b);
                if (a != b) {
                    successors.get(forwards ? a : b).add((long) (forwards ? b : a));
                }
            }
            tokens = Arrays.stream(each.field(2)).map(token -> token % nodes).toArray();
        }

        List<Long> tokens() {
            return Arrays.stream(tokens).boxed().toList();
        }

        String text() {
            String lists = successors.stream()
                    .map(next ->
                            counted(next.stream().mapToLong(Long::longValue).toArray(), " ") + "\n")
                    .collect(Collectors.joining());
            return successors.size() + "\n" + lists + counted(tokens, " ") + "\n0";
        }

        @Override
        public List<Long> parse(Words words) {
            return List.of(words.require(1, 1, "a node").longAt(0));
        }

        @Override
        public List<List<Long>> options(Long node) {
            return successors.get(node.intValue()).stream().map(List::of).toList();
        }
    }
}
