package quiver.workbench.internal.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quiver.support.LimitException;
import quiver.support.internal.Messages;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Loops;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.rules.RuleFile.Helper;
import quiver.workbench.internal.rules.RuleFile.Move;
import quiver.workbench.internal.rules.RuleFile.Requirement;

/** Reads the statements of a rule file. They may come in any order, except that a helper precedes those that use it. */
final class RuleParser {
    private static final int MOST_STATEMENTS = 1000;
    private static final List<String> KEYWORDS = List.of("game", "def", "start", "require", "misere", "move");
    private static final String GAME_HINT = "a file starts like: game squares(n)";
    private static final String MOVE_HINT = "a move looks like: move k in 1..n if k % 2 == 1 -> (n - k)";

    private final Source source;
    private final List<List<Token>> statements;
    private final Map<String, Helper> helpers = new LinkedHashMap<>();
    private List<Variable> state = List.of();
    private List<Variable> input = List.of();

    private RuleParser(Source source) {
        this.source = source;
        this.statements = Lexer.statements(source);
    }

    static RuleFile parse(Source source) {
        return new RuleParser(source).file();
    }

    private RuleFile file() {
        if (statements.size() > MOST_STATEMENTS) {
            throw new LimitException(source.name() + " is past the limit of " + MOST_STATEMENTS + " statements");
        }
        statements.forEach(statement -> checkKeyword(statement.get(0)));
        String name = atMostOne("game", this::game);
        if (name == null) {
            throw source.error(0, "there is no game line", GAME_HINT);
        }
        each("def", this::helper);
        Move start = atMostOne("start", this::start);
        List<Requirement> requirements =
                each("require", tokens -> new Requirement(parser(tokens, input).typed(false), offsetOf(tokens)));
        boolean misere = atMostOne("misere", tokens -> "") != null;
        List<Move> moves = each("move", this::move);
        if (moves.isEmpty()) {
            throw source.error(source.text().stripTrailing().length(), "the game has no move", MOVE_HINT);
        }
        return new RuleFile(
                source, name, state, input, start, requirements, List.copyOf(helpers.values()), moves, misere);
    }

    private void checkKeyword(Token first) {
        if (!KEYWORDS.contains(keywordOf(first))) {
            throw source.error(
                    first.offset(),
                    "a line cannot start with " + first.describe(),
                    "a line starts with one of " + String.join(", ", KEYWORDS)
                            + Messages.suggestion(first.text(), KEYWORDS));
        }
    }

    private static String keywordOf(Token first) {
        return first.text().toLowerCase(Locale.ROOT).replace('è', 'e');
    }

    private List<List<Token>> startingWith(String keyword) {
        return statements.stream()
                .filter(tokens -> keywordOf(tokens.get(0)).equals(keyword))
                .toList();
    }

    private <T> List<T> each(String keyword, Function<Tokens, T> reader) {
        List<T> results = new ArrayList<>();
        for (List<Token> statement : startingWith(keyword)) {
            Tokens tokens = new Tokens(source, statement);
            tokens.next();
            results.add(reader.apply(tokens));
            if (tokens.peek().kind() != Token.Kind.END_OF_LINE) {
                throw tokens.unexpected("the end of the line", "write one statement a line; parts join as (a) + (b)");
            }
        }
        return results;
    }

    private <T> @Nullable T atMostOne(String keyword, Function<Tokens, T> reader) {
        List<List<Token>> found = startingWith(keyword);
        if (found.size() > 1) {
            throw source.error(found.get(1).get(0).offset(), "a second " + keyword + " line", "a file holds one game");
        }
        return found.isEmpty() ? null : each(keyword, reader).get(0);
    }

    private String game(Tokens tokens) {
        StringBuilder name = new StringBuilder(tokens.name(GAME_HINT).text());
        while (tokens.peek().is("-") && tokens.peek(1).kind() != Token.Kind.END_OF_LINE) {
            name.append(tokens.next().text()).append(tokens.next().text());
        }
        state = positionParameters(tokens, GAME_HINT);
        input = state;
        return name.toString();
    }

    private Helper helper(Tokens tokens) {
        String hint = "a helper looks like: def square(x) = x * x";
        Token name = tokens.name(hint);
        if (helpers.containsKey(name.text())) {
            throw tokens.error(name, name.describe() + " is already defined", "choose another name");
        }
        List<Variable> parameters = tokens.peek().is("(") ? parameters(tokens, hint) : List.of();
        tokens.expect("=", hint);
        // A helper may call itself, and is then taken to give a number.
        Helper recursive = new Helper(name.text(), parameters, new Variable("itself"));
        helpers.put(name.text(), recursive);
        Expr body = parser(tokens, parameters).any();
        if (body.isList()
                && body.contains(
                        part -> part instanceof Expr.Call call && call.name().equals(name.text()))) {
            throw tokens.error(name, "a helper that calls itself must give a number", "build the list with for");
        }
        Helper helper = new Helper(name.text(), parameters, body);
        helpers.put(name.text(), helper);
        return helper;
    }

    private Move start(Tokens tokens) {
        String hint = "a start line looks like: start (n) -> (n, n - 1)";
        input = positionParameters(tokens, hint);
        tokens.expect("->", hint);
        return new Move(new Loops(List.of(), Expr.ONE), parts(tokens, parser(tokens, input)), offsetOf(tokens));
    }

    private Move move(Tokens tokens) {
        ExprParser parser = parser(tokens, state);
        Loops loops = parser.loops();
        tokens.expect("->", MOVE_HINT);
        return new Move(loops, parts(tokens, parser), offsetOf(tokens));
    }

    private List<List<Expr>> parts(Tokens tokens, ExprParser parser) {
        List<String> names = state.stream().map(Variable::name).toList();
        String hint =
                "write the new position in brackets, with one value for each of (" + String.join(", ", names) + ")";
        List<List<Expr>> parts = new ArrayList<>();
        do {
            tokens.expect("(", hint);
            if (parts.isEmpty() && tokens.take(")")) {
                break;
            }
            List<Expr> part = new ArrayList<>();
            for (Variable parameter : state) {
                if (!part.isEmpty()) {
                    tokens.expect(",", hint);
                }
                part.add(parser.typed(parameter.isList()));
            }
            tokens.expect(")", hint);
            parts.add(part);
        } while (tokens.take("+"));
        return parts;
    }

    private List<Variable> positionParameters(Tokens tokens, String hint) {
        Token first = tokens.peek();
        List<Variable> parameters = parameters(tokens, hint);
        if (parameters.isEmpty()
                || parameters.subList(0, parameters.size() - 1).stream().anyMatch(Variable::isList)) {
            throw tokens.error(first, "a position is one or more numbers, of which only the last may be a list", hint);
        }
        return parameters;
    }

    private List<Variable> parameters(Tokens tokens, String hint) {
        ExprParser names = parser(tokens, List.of());
        List<Variable> parameters = new ArrayList<>();
        tokens.expect("(", hint);
        while (!tokens.peek().is(")") && (parameters.isEmpty() || tokens.take(","))) {
            Token name = tokens.name(hint);
            boolean isList = tokens.take("[");
            if (isList) {
                tokens.expect("]", "a list is declared as heaps[]");
            }
            parameters.add(names.declare(name, isList));
        }
        tokens.expect(")", hint);
        return List.copyOf(parameters);
    }

    private ExprParser parser(Tokens tokens, List<Variable> scope) {
        ExprParser parser = new ExprParser(tokens, helpers);
        parser.declare(scope);
        return parser;
    }

    private static int offsetOf(Tokens statement) {
        return statement.peek(-statement.place()).offset();
    }
}
