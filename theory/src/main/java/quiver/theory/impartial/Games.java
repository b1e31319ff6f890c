package quiver.theory.impartial;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import quiver.support.BadInputException;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.theory.impartial.graph.FirstLine;
import quiver.theory.impartial.internal.classic.Bash;
import quiver.theory.impartial.internal.classic.Colouring;
import quiver.theory.impartial.internal.classic.Fibonacci;
import quiver.theory.impartial.internal.classic.Nim;
import quiver.theory.impartial.internal.classic.Ring;
import quiver.theory.impartial.internal.classic.Row;
import quiver.theory.impartial.internal.classic.Splitting;
import quiver.theory.impartial.internal.classic.Staircase;
import quiver.theory.impartial.internal.classic.Wythoff;
import quiver.theory.impartial.internal.graph.GraphGame;
import quiver.theory.impartial.internal.heap.OctalGame;
import quiver.theory.impartial.internal.heap.Subtraction;

/** The built-in games, by name. */
public final class Games {
    /** Each game's form, and then its other names. */
    private static final List<List<String>> NAMES = List.of(
            List.of("nim", "尼姆"),
            List.of("bash:M", "巴什", "巴士", "bachet"),
            List.of("subtraction:A,B,...", "减法"),
            List.of("wythoff", "威佐夫", "威索夫"),
            List.of("fibonacci", "斐波那契", "斐波那契尼姆", "fibonacci-nim"),
            List.of("ring:K", "环形", "环", "圆环"),
            List.of("row:K", "一排", "排", "链"),
            List.of("staircase", "阶梯", "阶梯尼姆", "阶梯nim", "staircase-nim"),
            List.of("octal:CODE", "八进制"),
            List.of("kayles", "开勒斯", "凯尔斯"),
            List.of("dawson-chess", "道森棋", "dawsons-chess"),
            List.of("dawson-kayles", "道森开勒斯", "dawsons-kayles"),
            List.of("grundy", "格兰迪", "格伦迪"),
            List.of("colouring", "染色", "coloring"),
            List.of("splitting", "分裂"),
            List.of("graph:FILE", "图", "有向图"));

    private Games() {}

    /** How each game is written, such as {@code bash:M}. */
    public static List<String> forms() {
        return NAMES.stream().map(names -> names.get(0)).toList();
    }

    /** The game with a name such as {@code nim}, {@code Bash:3}, {@code octal:0.137}, {@code 0.137} or 威佐夫. */
    public static Ruleset<?> named(String name) {
        return named(name, FirstLine.AUTO);
    }

    /** As {@link #named(String)}, saying what the first line of a {@code graph:FILE} is. */
    public static Ruleset<?> named(String name, FirstLine firstLine) {
        return named(name, file -> GraphGame.read(required(file, "graph:edges.txt"), firstLine, null));
    }

    /** As {@link #named(String)}, but opens no file: {@code graphs} is given whatever follows {@code graph:}. */
    public static Ruleset<?> named(String name, Function<String, Ruleset<?>> graphs) {
        String plain = Text.halfWidth(name);
        if (plain.startsWith("0.") || plain.startsWith("4.") || plain.startsWith(".")) {
            return OctalGame.of(plain);
        }
        int colon = plain.indexOf(':');
        String form = formOf(colon < 0 ? plain : plain.substring(0, colon));
        String parameter = colon < 0 ? "" : name.substring(colon + 1);
        if (colon >= 0 && !form.contains(":")) {
            throw new BadInputException(form + " takes nothing after a colon; its numbers follow a space");
        }
        try {
            return create(stem(form), parameter, graphs);
        } catch (BadInputException e) {
            throw form.startsWith("graph") ? e : new BadInputException(form + ": " + e.getMessage(), e);
        }
    }

    private static Ruleset<?> create(String game, String parameter, Function<String, Ruleset<?>> graphs) {
        return switch (game) {
            case "nim" -> new Nim();
            case "bash" -> new Bash(required(parameter, "bash:3"));
            case "subtraction" -> new Subtraction(required(parameter, "subtraction:1,3,4"));
            case "wythoff" -> new Wythoff();
            case "fibonacci" -> new Fibonacci();
            case "ring" -> new Ring(parameter.isEmpty() ? "2" : parameter);
            case "row" -> new Row(parameter.isEmpty() ? "2" : parameter);
            case "staircase" -> new Staircase();
            case "octal" -> OctalGame.of(required(parameter, "octal:0.137"));
            case "kayles" -> OctalGame.named(game, "0.77");
            case "dawson-chess" -> OctalGame.named(game, "0.137");
            case "dawson-kayles" -> OctalGame.named(game, "0.07");
            case "grundy" -> OctalGame.grundy();
            case "colouring" -> new Colouring();
            case "splitting" -> new Splitting();
            case "graph" -> graphs.apply(parameter);
            default -> throw new AssertionError(game);
        };
    }

    private static String formOf(String typed) {
        String word = typed.toLowerCase(Locale.ROOT).replace('_', '-');
        word = word.endsWith("博弈") || word.endsWith("博奕") || word.endsWith("游戏")
                ? word.substring(0, word.length() - 2)
                : word;
        List<String> known = new ArrayList<>();
        for (List<String> names : NAMES) {
            known.add(stem(names.get(0)));
            if (word.equals(stem(names.get(0))) || names.contains(word)) {
                return names.get(0);
            }
        }
        String suggestion = Messages.suggestion(word, known).toString();
        throw new BadInputException("unknown game " + Text.quote(typed)
                + (suggestion.isEmpty() ? "; the games are " + String.join(", ", known) : suggestion));
    }

    private static String stem(String form) {
        return form.contains(":") ? form.substring(0, form.indexOf(':')) : form;
    }

    private static String required(String parameter, String example) {
        if (parameter.isEmpty()) {
            throw new BadInputException("the part after the colon is missing, as in " + example);
        }
        return parameter;
    }
}
