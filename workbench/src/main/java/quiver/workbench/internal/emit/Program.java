package quiver.workbench.internal.emit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quiver.support.BadInputException;
import quiver.support.internal.Text;
import quiver.workbench.internal.emit.Dialect.Kind;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.guess.Subject;
import quiver.workbench.internal.law.Definition;
import quiver.workbench.internal.law.Definition.Recursion;
import quiver.workbench.internal.law.Definition.Sequence;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.law.Tidy;

/** Writes a game's laws as a contest solution that reads positions and prints {@code First} or {@code Second}. */
public final class Program {
    private static final int WIDTH = 100;

    /** Short words that mean something in one of the languages, or in the templates. */
    private static final Set<String> TAKEN = Set.of("i", "j", "ll", "as", "do", "if", "in", "is", "or");

    private final Dialect dialect;
    private final Snippets snippets;
    private final Subject subject;
    private final Map<String, String> functionNames = new HashMap<>();
    private final ExprWriter writer;
    private final List<List<String>> functions = new ArrayList<>();

    private Program(Dialect dialect, Subject subject) {
        this.dialect = dialect;
        this.snippets = new Snippets(dialect);
        this.subject = subject;
        this.writer = new ExprWriter(dialect, functionNames);
        subject.variables().forEach(variable -> writer.name(variable, nameOf(variable), 0, Law.LARGEST_INPUT));
    }

    /** Refuses an unknown language at once, before any time is spent on guessing. */
    public static Program in(String language, Subject subject) {
        return new Program(
                switch (language.toLowerCase(Locale.ROOT)) {
                    case "cpp", "c++" -> new CppDialect();
                    case "java" -> new JavaDialect();
                    case "python", "py", "python3" -> new PythonDialect();
                    default ->
                        throw new BadInputException(
                                "the languages are cpp, java and python, not " + Text.quote(language));
                },
                subject);
    }

    /** The guess must have a law. Call this once. */
    public String write(Guess guess) {
        Law forWinner = guess.quickest().orElseThrow().law();
        for (Finding finding : guess.findings()) {
            if (finding.law().givesValues() || finding.law().equals(forWinner)) {
                addFunctions(finding.law().withJumps());
            }
        }
        String parameters = String.join(", ", namesOf(subject.variables()));
        if (forWinner.givesValues()) {
            functions.add(dialect.function(
                    Kind.TRUTH,
                    "firstWins",
                    namesOf(subject.variables()),
                    List.of(dialect.statement("return grundy(" + parameters + ") != 0"))));
        }
        functions.add(main(guess.findings().get(0).law().givesValues()));
        String code = functions.stream().flatMap(List::stream).collect(Collectors.joining("\n"));
        List<List<String>> parts = new ArrayList<>();
        for (Expr table : writer.tables()) {
            String entries = table.arguments().stream().map(writer::number).collect(Collectors.joining(", "));
            parts.add(wrapped(dialect.table(ExprWriter.tableName(parts.size()), entries), "    "));
        }
        parts.addAll(snippets.calledBy(code));
        parts.addAll(functions);
        return String.join("\n", header(guess)) + "\n" + assemble(parts) + "\n";
    }

    private String assemble(List<List<String>> parts) {
        boolean isInClass = dialect instanceof JavaDialect;
        String body = parts.stream()
                .map(part -> String.join("\n", isInClass ? Dialect.indented(part) : part)
                        .replaceAll("(?m) +$", ""))
                .collect(Collectors.joining(dialect instanceof PythonDialect ? "\n\n\n" : "\n\n"));
        Map<String, String> holes = new HashMap<>(Map.of("body", body));
        // A line of the template that ends in $uses_word is kept only if the code has that word.
        for (String word : List.of("math", "functools", "BigInteger", "map", "vector", "sqrt", "istringstream")) {
            if (Pattern.compile("\\b" + word + "\\b").matcher(body).find()) {
                holes.put("uses_" + word, "");
            }
        }
        return String.join("\n", snippets.fill("FILE", holes));
    }

    private List<String> header(Guess guess) {
        List<String> lines = new ArrayList<>();
        String fixed = subject.fixed().entrySet().stream()
                .map(entry -> ", " + entry.getKey() + " = " + entry.getValue())
                .collect(Collectors.joining());
        lines.add("A solution of " + subject.name() + fixed + (subject.isMisere() ? ", misere." : "."));
        for (Finding finding : guess.findings()) {
            String what = finding.law().givesValues() ? "The law of nim values" : "The law of who wins";
            lines.add(what
                    + (finding.isProved()
                            ? " is proved."
                            : " is not proved, but checked for " + Finding.rangeOf(finding.checked(), Locale.ENGLISH)
                                    + "."));
            if (finding.pace() != Finding.Pace.QUICK) {
                lines.add(
                        finding.pace() == Finding.Pace.SLOW
                                ? "It is too slow for the largest numbers."
                                : "It slows down as the parameters that play never changes grow large.");
            }
        }
        // Javac reads escapes even in comments, and C++ joins a line that ends in a backslash to the next.
        return lines.stream()
                .flatMap(line -> wrapped(line.replaceAll("[^ -~]|\\\\", "_"), "").stream())
                .map(dialect::comment)
                .toList();
    }

    private void addFunctions(Law law) {
        Recursion main = law.givesValues() ? law.mainRecursion().orElse(null) : null;
        law.definitions()
                .keySet()
                .forEach(key -> functionNames.put(
                        key, main != null && key.equals(main.name()) ? "grundy" : uniqueName(law.nameOf(key))));
        law.definitions()
                .forEach((key, definition) ->
                        functions.add(function(Objects.requireNonNull(functionNames.get(key)), definition)));
        if (main == null) {
            Kind kind = law.givesValues() ? Kind.NUMBER : Kind.TRUTH;
            functions.add(dialect.function(
                    kind,
                    law.givesValues() ? "grundy" : "firstWins",
                    namesOf(law.variables()),
                    abbreviated(law.body(), kind)));
        }
    }

    private String uniqueName(String name) {
        return functionNames.containsValue(name) ? name + "Again" : name;
    }

    private List<String> function(String name, Definition definition) {
        if (definition instanceof Sequence sequence) {
            return sequence(name, sequence);
        }
        Recursion recursion = (Recursion) definition;
        recursion
                .parameters()
                .forEach(parameter -> writer.name(
                        parameter,
                        nameOf(parameter),
                        0,
                        subject.variables().contains(parameter) ? Law.LARGEST_INPUT : 4 * Law.LARGEST_INPUT));
        List<String> parameters = namesOf(recursion.parameters());
        if (!recursion.isLoop()
                || recursion.body().subexpressions().stream()
                                .filter(recursion::isCall)
                                .count()
                        > 1
                || !recursion.isCall(lastResult(recursion.body()))) {
            return dialect.memoisedFunction(name, parameters, writer.number(recursion.body()));
        }
        Expr call = lastResult(recursion.body());
        int changed = recursion.changedBy(call)[0];
        List<String> loop = earlyReturns(recursion.body(), Kind.NUMBER);
        loop.add(dialect.statement(
                parameters.get(changed) + " = " + writer.number(call.arguments().get(changed))));
        return dialect.function(Kind.NUMBER, name, parameters, dialect.forever(loop));
    }

    private List<String> sequence(String name, Sequence sequence) {
        writer.name(Sequence.REACHED, dialect.term("j"), 0, Law.LARGEST_INPUT);
        for (int lag = 1; lag <= sequence.seeds().size(); lag++) {
            writer.name(Sequence.earlier(lag), dialect.term("i - " + lag), 0, Law.LARGEST_INPUT);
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
        return dialect.function(Kind.LIST, name, parameters, snippets.fill("SEQUENCE", holes));
    }

    /** Names the smaller and the larger heap and their difference, where they are used more than once. */
    private List<String> abbreviated(Expr body, Kind kind) {
        List<String> lines = new ArrayList<>();
        List<Expr> named = new ArrayList<>();
        List<Expr> parts = body.subexpressions();
        Map.of(Op.MIN, "low", Op.MAX, "high", Op.ABS, "gap").entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(naming -> parts.stream()
                        .filter(part -> part.is(naming.getKey())
                                && part.subexpressions().size() <= 4
                                && !part.contains(inner -> inner instanceof Expr.Constant
                                        || inner.is(Op.DIVIDE)
                                        || inner.is(Op.REMAINDER)
                                        || inner.is(Op.MULTIPLY)))
                        .filter(part -> parts.indexOf(part) != parts.lastIndexOf(part))
                        .findFirst()
                        .ifPresent(part -> {
                            lines.add(dialect.declaration(naming.getValue(), writer.number(part)));
                            writer.abbreviate(part, naming.getValue());
                            named.add(part);
                        }));
        lines.addAll(earlyReturns(body, kind));
        lines.add(dialect.statement("return " + result(lastResult(body), kind)));
        named.forEach(writer::forget);
        return lines;
    }

    private List<String> earlyReturns(Expr body, Kind kind) {
        List<String> lines = new ArrayList<>();
        for (Expr rest = body; rest.is(Op.IF); rest = rest.arguments().get(2)) {
            lines.addAll(dialect.returnIf(
                    writer.truth(rest.arguments().get(0)),
                    result(rest.arguments().get(1), kind)));
        }
        return lines;
    }

    private static Expr lastResult(Expr body) {
        return body.is(Op.IF) ? lastResult(body.arguments().get(2)) : body;
    }

    private String result(Expr expr, Kind kind) {
        return kind == Kind.TRUTH ? writer.truth(expr) : writer.number(expr);
    }

    /** A line of a heap game may hold several heaps; and with fixed parameters, a line may or may not repeat them. */
    private List<String> main(boolean hasValues) {
        List<String> all = subject.rules().parameters();
        if (hasValues && all.size() == 1 && subject.rules().listsParts()) {
            return snippets.fill("MAIN_HEAPS", Map.of());
        }
        List<String> names = namesOf(subject.variables());
        if (subject.fixed().isEmpty()) {
            String reads = String.join(", ", Collections.nCopies(names.size(), "Long.parseLong(words.nextToken())"));
            return snippets.fill(
                    "MAIN",
                    Map.of(
                            "names",
                            String.join(", ", names),
                            "extraction",
                            String.join(" >> ", names),
                            "reads",
                            reads));
        }
        String whole = subject.variables().stream()
                .map(variable -> dialect.element("numbers", Integer.toString(all.indexOf(variable.name()))))
                .collect(Collectors.joining(", "));
        String free = IntStream.range(0, names.size())
                .mapToObj(i -> dialect.element("numbers", Integer.toString(i)))
                .collect(Collectors.joining(", "));
        return snippets.fill("MAIN_FIXED", Map.of("count", Integer.toString(all.size()), "whole", whole, "free", free));
    }

    private List<String> namesOf(List<Variable> variables) {
        return variables.stream().map(this::nameOf).toList();
    }

    /** The program's own words have three letters or more and no trailing underscore, so no name can clash. */
    private String nameOf(Variable variable) {
        String name = variable.name();
        if (!name.matches("[A-Za-z][A-Za-z0-9_]*")) {
            return "arg" + (subject.variables().indexOf(variable) + 1);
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
