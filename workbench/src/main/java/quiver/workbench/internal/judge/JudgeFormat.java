package quiver.workbench.internal.judge;

import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** One problem of an online judge. It accepts more than the problem's own limits, and refuses malformed input. */
public final class JudgeFormat {
    private static final List<JudgeFormat> ALL = List.of(
            new JudgeFormat("luogu-p2197", "Nim", Problems::nim),
            new JudgeFormat("hdu-1846", "Bash: take 1 to m", Problems::bash),
            new JudgeFormat("poj-1067", "Wythoff's game", Problems::wythoff),
            new JudgeFormat("luogu-p2252", "Wythoff's game", Problems::wythoff),
            new JudgeFormat("hdu-2516", "Fibonacci Nim", Problems::fibonacci),
            new JudgeFormat("poj-2484", "a ring of coins: take 1 or 2 adjacent", Problems::ringOfTwo),
            new JudgeFormat("hdu-3951", "a ring of coins: take 1 to K adjacent", Problems::ring),
            new JudgeFormat("poj-1704", "staircase Nim: slide a piece left", Problems::slidingPieces),
            new JudgeFormat("hdu-1536", "a subtraction set", Problems::subtraction),
            new JudgeFormat("hdu-1524", "tokens on an acyclic graph", Problems::tokens),
            new JudgeFormat("hdu-1907", "misère Nim", Problems::misereNim),
            new JudgeFormat("luogu-p2594", "colouring", Problems::colouring),
            new JudgeFormat("luogu-p3185", "splitting", Problems::splitting));

    private final String name;
    private final String game;
    private final Consumer<Problems> problem;

    private JudgeFormat(String name, String game, Consumer<Problems> problem) {
        this.name = name;
        this.game = game;
        this.problem = problem;
    }

    public static List<JudgeFormat> all() {
        return ALL;
    }

    /** Finds {@code luogu-p2197} also as {@code P2197} or {@code Luogu2197}, and {@code hdu-1846} as {@code HDU1846}. */
    public static JudgeFormat named(String typed) {
        String key = keyOf(typed);
        for (JudgeFormat format : ALL) {
            if (keyOf(format.name).equals(key)) {
                return format;
            }
        }
        String suggestion = Messages.suggestion(
                        typed, ALL.stream().map(JudgeFormat::name).toList())
                .toString();
        throw new BadInputException("unknown judge format " + Text.quote(typed)
                + (suggestion.isEmpty() ? "; quiver judge lists them" : suggestion));
    }

    private static String keyOf(String name) {
        return Text.halfWidth(name)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[-_ ]", "")
                .replaceFirst("^((luogu|洛谷)p?|p)(?=\\d)", "luogu");
    }

    public String name() {
        return name;
    }

    /** The game, in a few words. */
    public String game() {
        return game;
    }

    /** Hands over each line of the answer as soon as it is known. Bad input throws, naming its line. */
    public void run(Reader input, Consumer<String> lines, Budget budget) {
        problem.accept(new Problems(new JudgeInput(input), lines, budget));
    }

    /** The judge's exact output for one input. */
    public String answer(String input, Budget budget) {
        StringBuilder output = new StringBuilder();
        run(new StringReader(input), line -> output.append(line).append('\n'), budget);
        return output.toString();
    }

    @Override
    public String toString() {
        return name;
    }
}
