package quiver.workbench.internal.emit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.workbench.internal.emit.ExprWriter.Kind;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.law.Definition.Recursion;
import quiver.workbench.internal.law.Definition.Sequence;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.law.Tidy;
import quiver.workbench.internal.rules.GameVariant;

/** Writes a game's laws as a contest solution that reads positions and prints {@code First} or {@code Second}. */
public final class SolutionWriter {
    private static final int WIDTH = 100;

    /** Short words that mean something in one of the languages, or in the templates. */
    private static final Set<String> TAKEN = Set.of("i", "j", "ll", "as", "do", "if", "in", "is", "or");

    private final Dialect dialect;
    private final Guess guess;
    private final GameVariant variant;
    private final Map<String, String> functionNames = new HashMap<>();
    private final ExprWriter writer;
    private final List<String> functions = new ArrayList<>();

    SolutionWriter(Dialect dialect, Guess guess) {
        this.dialect = dialect;
        this.guess = guess;
        this.variant = guess.variant();
        this.writer = new ExprWriter(dialect, functionNames);
        variant.variables().forEach(variable -> writer.name(variable, nameOf(variable), 0, Law.LARGEST_INPUT));
    }

    /** Call this once. */
    String write() {
        Law forWinner = guess.quickest().orElseThrow().law();
        for (Finding finding : guess.findings()) {
            if (finding.law().givesValues() || finding.law().equals(forWinner)) {
                addFunctions(finding.law().withJumps());
            }
        }
        List<String> names = namesOf(variant.variables());
        if (forWinner.givesValues()) {
            String body = dialect.write("RETURN", "grundy(" + String.join(", ", names) + ") != 0");
            functions.add(function(Kind.TRUTH, "firstWins", names, body));
        }
        functions.add(main(guess.findings().get(0).law().givesValues()));
        List<String> parts = new ArrayList<>();
        for (Expr table : writer.tables()) {
            String entries = table.arguments().stream().map(writer::number).collect(Collectors.joining(", "));
            String declaration = dialect.write("TABLE", ExprWriter.tableName(parts.size()), entries);
            parts.add(String.join("\n", wrapped(declaration, "    ")));
        }
        parts.addAll(dialect.calledBy(String.join("\n", functions)));
        parts.addAll(functions);
        return header() + "\n" + assemble(parts) + "\n";
    }

    private String assemble(List<String> parts) {
        String body = parts.stream()
                .reduce((front, next) -> dialect.write("NEXT_PART", front, next))
                .orElseThrow();
        Map<String, String> holes = new HashMap<>(Map.of("body", body));
        // A line of the template that ends in $uses_word is kept only if the code has that word.
        for (String word : List.of("math", "functools", "BigInteger", "map", "vector", "sqrt", "istringstream")) {
            if (Pattern.compile("\\b" + word + "\\b").matcher(body).find()) {
                holes.put("uses_" + word, "");
            }
        }
        return dialect.fill("FILE", holes);
    }

    private String header() {
        List<String> lines = new ArrayList<>();
        String fixed = variant.fixed().entrySet().stream()
                .map(entry -> ", " + entry.getKey() + " = " + entry.getValue())
                .collect(Collectors.joining());
        lines.add("A solution of " + variant.name() + fixed + (variant.isMisere() ? ", misere." : "."));
        for (Finding finding : guess.findings()) {
            String what = finding.law().givesValues() ? "The law of nim values" : "The law of who wins";
            String grounds = finding.isProved() ? "proved" : "not proved, but checked for " + finding.checked();
            lines.add(what + " is " + grounds + ".");
            if (finding.pace() == Finding.Pace.SLOW) {
                lines.add("It is too slow for the largest numbers.");
            } else if (finding.pace() == Finding.Pace.SLOW_FOR_LARGE_SETTINGS) {
                lines.add("It slows down as the parameters that play never changes grow large.");
            }
        }
        // Javac reads escapes even in comments, and C++ joins a line that ends in a backslash to the next.
        return lines.stream()
                .flatMap(line -> wrapped(line.replaceAll("[^ -~]|\\\\", "_"), "").stream())
                .map(line -> dialect.write("COMMENT", line))
                .collect(Collectors.joining("\n"));
    }

    private void addFunctions(Law law) {
        Recursion main = law.givesValues() ? law.mainRecursion().orElse(null) : null;
        for (String key : law.definitions().keySet()) {
            functionNames.put(key, main != null && key.equals(main.name()) ? "grundy" : uniqueName(law.nameOf(key)));
        }
        law.definitions().forEach((key, definition) -> {
            String name = Objects.requireNonNull(functionNames.get(key));
            functions.add(
                    definition instanceof Sequence terms
                            ? sequence(name, terms)
                            : recursion(name, (Recursion) definition));
        });
        if (main == null) {
            Kind kind = law.givesValues() ? Kind.NUMBER : Kind.TRUTH;
            String name = law.givesValues() ? "grundy" : "firstWins";
            functions.add(function(kind, name, namesOf(law.variables()), abbreviated(law.body(), kind)));
        }
    }

    private String uniqueName(String name) {
        return functionNames.containsValue(name) ? name + "Again" : name;
    }

    private String function(Kind result, String name, List<String> parameters, String body) {
        String type = dialect.find("TYPE_" + result, List.of()).orElse("");
        return dialect.write("FUNCTION", name, declared(parameters), body, type);
    }

    private String declared(List<String> parameters) {
        return parameters.stream().map(name -> dialect.write("PARAMETER", name)).collect(Collectors.joining(", "));
    }

    /** A loop if its one call of itself is its last act, and else a function that remembers its results. */
    private String recursion(String name, Recursion recursion) {
        for (Variable parameter : recursion.parameters()) {
            long most = variant.variables().contains(parameter) ? Law.LARGEST_INPUT : 4 * Law.LARGEST_INPUT;
            writer.name(parameter, nameOf(parameter), 0, most);
        }
        List<String> parameters = namesOf(recursion.parameters());
        Expr call = lastResult(recursion.body());
        Stream<Expr> calls = recursion.body().subexpressions().stream().filter(recursion::isCall);
        if (!recursion.isLoop() || calls.count() > 1 || !recursion.isCall(call)) {
            String names = String.join(", ", parameters);
            String count = Integer.toString(parameters.size());
            return dialect.write("MEMOISED", name, declared(parameters), names, count, writer.number(recursion.body()));
        }
        int changed = recursion.changedBy(call)[0];
        List<String> loop = earlyReturns(recursion.body(), Kind.NUMBER);
        String next = writer.number(call.arguments().get(changed));
        loop.add(dialect.write("ASSIGN", parameters.get(changed), next));
        return function(Kind.NUMBER, name, parameters, dialect.write("FOREVER", String.join("\n", loop)));
    }

    private String sequence(String name, Sequence sequence) {
        writer.name(Sequence.REACHED, dialect.write("TERM", "j"), 0, Law.LARGEST_INPUT);
        for (int lag = 1; lag <= sequence.seeds().size(); lag++) {
            writer.name(Sequence.earlier(lag), dialect.write("TERM", "i - " + lag), 0, Law.LARGEST_INPUT);
        }
        Map<String, String> holes = new HashMap<>(Map.of(
                "seeds", sequence.seeds().stream().map(writer::clamped).collect(Collectors.joining(", ")),
                "next", writer.clamped(sequence.next())));
        Expr reach = sequence.reach();
        if (reach != null) {
            holes.putAll(Map.of("uses_j", "", "short", writer.truth(Tidy.not(reach))));
        }
        List<String> parameters = new ArrayList<>(List.of("limit"));
        parameters.addAll(namesOf(sequence.settings()));
        return function(Kind.LIST, name, parameters, dialect.fill("SEQUENCE", holes));
    }

    /** Names the smaller and the larger heap and their difference, where they are used more than once. */
    private String abbreviated(Expr body, Kind kind) {
        List<String> lines = new ArrayList<>();
        List<Expr> named = new ArrayList<>();
        List<Expr> parts = body.subexpressions();
        new TreeMap<>(Map.of(Op.MIN, "low", Op.MAX, "high", Op.ABS, "gap"))
                .forEach((op, name) -> parts.stream()
                        .filter(part -> part.is(op) && isPlain(part) && parts.indexOf(part) != parts.lastIndexOf(part))
                        .findFirst()
                        .ifPresent(part -> {
                            lines.add(dialect.write("DECLARE", name, writer.number(part)));
                            writer.abbreviate(part, name);
                            named.add(part);
                        }));
        lines.addAll(earlyReturns(body, kind));
        lines.add(dialect.write("RETURN", result(lastResult(body), kind)));
        named.forEach(writer::forget);
        return String.join("\n", lines);
    }

    private static boolean isPlain(Expr expr) {
        return expr.subexpressions().size() <= 4
                && !expr.contains(part ->
                        part.isConstant() || part.is(Op.DIVIDE) || part.is(Op.REMAINDER) || part.is(Op.MULTIPLY));
    }

    private List<String> earlyReturns(Expr body, Kind kind) {
        List<String> lines = new ArrayList<>();
        for (Expr rest = body; rest.is(Op.IF); rest = rest.last()) {
            lines.add(dialect.write("RETURN_IF", writer.truth(rest.first()), result(rest.second(), kind)));
        }
        return lines;
    }

    private static Expr lastResult(Expr body) {
        return body.is(Op.IF) ? lastResult(body.last()) : body;
    }

    private String result(Expr expr, Kind kind) {
        return kind == Kind.TRUTH ? writer.truth(expr) : writer.number(expr);
    }

    /** A line of a heap game may hold several heaps; and with fixed parameters, a line may or may not repeat them. */
    private String main(boolean hasValues) {
        List<String> all = variant.rules().parameters();
        if (hasValues && all.size() == 1 && variant.rules().listsParts()) {
            return dialect.fill("MAIN_HEAPS", Map.of());
        }
        List<String> names = namesOf(variant.variables());
        if (variant.fixed().isEmpty()) {
            String reads = String.join(", ", Collections.nCopies(names.size(), "Long.parseLong(words.nextToken())"));
            String extraction = String.join(" >> ", names);
            return dialect.fill(
                    "MAIN", Map.of("names", String.join(", ", names), "extraction", extraction, "reads", reads));
        }
        String whole = numbersAt(variant.variables().stream().mapToInt(variable -> all.indexOf(variable.name())));
        String free = numbersAt(IntStream.range(0, names.size()));
        String count = Integer.toString(all.size());
        return dialect.fill("MAIN_FIXED", Map.of("count", count, "whole", whole, "free", free));
    }

    private static String numbersAt(IntStream places) {
        return places.mapToObj(place -> "numbers[" + place + "]").collect(Collectors.joining(", "));
    }

    private List<String> namesOf(List<Variable> variables) {
        return variables.stream().map(this::nameOf).toList();
    }

    /** The program's own words have three letters or more and no trailing underscore, so no name can clash. */
    private String nameOf(Variable variable) {
        String name = variable.name();
        if (!name.matches("[A-Za-z][A-Za-z0-9_]*")) {
            return "arg" + (variant.variables().indexOf(variable) + 1);
        }
        return name.matches("[A-Za-z][a-z0-9]?") && !TAKEN.contains(name) ? name : name + "_";
    }

    private static List<String> wrapped(String text, String indent) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String word : text.split(" ")) {
            if (line.length() + word.length() >= WIDTH && !line.isEmpty()) {
                lines.add(line.toString());
                line = new StringBuilder(indent);
            } else if (!line.isEmpty()) {
                line.append(' ');
            }
            line.append(word);
        }
        lines.add(line.toString());
        return lines;
    }
}
