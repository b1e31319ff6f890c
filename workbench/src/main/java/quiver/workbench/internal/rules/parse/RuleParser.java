package quiver.workbench.internal.rules.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quiver.support.Message;
import quiver.support.internal.Bundle;
import quiver.support.internal.Messages;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Loops;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.RuleFile.Helper;
import quiver.workbench.internal.rules.model.RuleFile.Move;
import quiver.workbench.internal.rules.model.RuleFile.Requirement;
import quiver.workbench.internal.rules.model.RuleText;

/** Reads the statements of a rule file. They may come in any order, except that a helper precedes those that use it. */
public final class RuleParser {
    static final Bundle RULE_SYNTAX = new Bundle("quiver.workbench.messages.syntax");
    private static final int MOST_STATEMENTS = 1000;
    private static final List<String> KEYWORDS = List.of("game", "def", "start", "require", "misere", "move");
    private static final Message GAME_HINT = RULE_SYNTAX.say("hint.game");
    private static final Message MOVE_HINT = RULE_SYNTAX.say("hint.move");

    private final RuleText source;
    private final Map<String, List<List<Token>>> byKeyword = new HashMap<>();
    private final Map<String, Helper> helpers = new LinkedHashMap<>();
    private List<Variable> state = List.of();
    private List<Variable> input = List.of();

    private RuleParser(RuleText source) {
        this.source = source;
    }

    public static RuleFile parse(RuleText source) {
        return new RuleParser(source).file();
    }

    private RuleFile file() {
        List<List<Token>> statements = Lexer.statements(source);
        if (statements.size() > MOST_STATEMENTS) {
            throw RULE_SYNTAX.pastLimit("limit.statements", source.name(), MOST_STATEMENTS);
        }
        statements.forEach(
                statement -> startingWith(checkedKeyword(statement.get(0))).add(statement));
        String name = atMostOne("game", this::game);
        if (name == null) {
            throw source.error(0, RULE_SYNTAX.say("no.game"), GAME_HINT);
        }
        each("def", this::helper);
        Move start = atMostOne("start", this::start);
        List<Requirement> requirements =
                each("require", tokens -> new Requirement(parser(tokens, input).typed(false), tokens.offset()));
        boolean misere = atMostOne("misere", tokens -> "") != null;
        List<Move> moves = each("move", this::move);
        if (moves.isEmpty()) {
            throw source.error(source.text().stripTrailing().length(), RULE_SYNTAX.say("no.move"), MOVE_HINT);
        }
        return new RuleFile(
                source, name, state, input, start, requirements, List.copyOf(helpers.values()), moves, misere);
    }

    private String checkedKeyword(Token first) {
        String keyword = first.text().toLowerCase(Locale.ROOT).replace('è', 'e');
        if (!KEYWORDS.contains(keyword)) {
            Message nearest = Messages.suggestion(first.text(), KEYWORDS);
            Message hint = RULE_SYNTAX.say("hint.keywords", String.join(", ", KEYWORDS), nearest);
            throw source.error(first.offset(), RULE_SYNTAX.say("bad.keyword", first.describe()), hint);
        }
        return keyword;
    }

    private List<List<Token>> startingWith(String keyword) {
        return byKeyword.computeIfAbsent(keyword, unused -> new ArrayList<>());
    }

    private <T> List<T> each(String keyword, Function<TokenCursor, T> reader) {
        List<T> results = new ArrayList<>();
        for (List<Token> statement : startingWith(keyword)) {
            TokenCursor tokens = new TokenCursor(source, statement);
            tokens.next();
            results.add(reader.apply(tokens));
            if (tokens.peek().kind() != Token.Kind.END_OF_LINE) {
                throw tokens.unexpected(RULE_SYNTAX.say("line.end"), RULE_SYNTAX.say("hint.line"));
            }
        }
        return results;
    }

    private <T> @Nullable T atMostOne(String keyword, Function<TokenCursor, T> reader) {
        List<List<Token>> found = startingWith(keyword);
        if (found.size() > 1) {
            int second = found.get(1).get(0).offset();
            throw source.error(second, RULE_SYNTAX.say("second.line", keyword), RULE_SYNTAX.say("hint.one.game"));
        }
        return found.isEmpty() ? null : each(keyword, reader).get(0);
    }

    private String game(TokenCursor tokens) {
        StringBuilder name = new StringBuilder(tokens.name(GAME_HINT).text());
        while (tokens.peek().is("-") && tokens.peek(1).kind() != Token.Kind.END_OF_LINE) {
            name.append(tokens.next().text()).append(tokens.next().text());
        }
        state = positionParameters(tokens, GAME_HINT);
        input = state;
        return name.toString();
    }

    private Helper helper(TokenCursor tokens) {
        Message hint = RULE_SYNTAX.say("hint.helper");
        Token name = tokens.name(hint);
        if (helpers.containsKey(name.text())) {
            throw tokens.error(name, RULE_SYNTAX.say("helper.taken", name.describe()), RULE_SYNTAX.say("hint.rename"));
        }
        List<Variable> parameters = tokens.peek().is("(") ? parameters(tokens, hint) : List.of();
        tokens.expect("=", hint);
        // A helper may call itself, and is then taken to give a number.
        Helper recursive = new Helper(name.text(), parameters, new Variable("itself"));
        helpers.put(name.text(), recursive);
        Expr body = parser(tokens, parameters).any();
        Predicate<Expr> isOwnCall =
                part -> part instanceof Expr.Call call && name.text().equals(call.name());
        if (body.isList() && body.contains(isOwnCall)) {
            throw tokens.error(name, RULE_SYNTAX.say("recursive.list"), RULE_SYNTAX.say("hint.for"));
        }
        Helper helper = new Helper(name.text(), parameters, body);
        helpers.put(name.text(), helper);
        return helper;
    }

    private Move start(TokenCursor tokens) {
        Message hint = RULE_SYNTAX.say("hint.start");
        input = positionParameters(tokens, hint);
        tokens.expect("->", hint);
        return Move.to(parts(tokens, parser(tokens, input)), tokens.offset());
    }

    private Move move(TokenCursor tokens) {
        ExprParser parser = parser(tokens, state);
        Loops loops = parser.loops();
        tokens.expect("->", MOVE_HINT);
        return new Move(loops, parts(tokens, parser), tokens.offset());
    }

    private List<List<Expr>> parts(TokenCursor tokens, ExprParser parser) {
        List<String> names = state.stream().map(Variable::name).toList();
        Message hint = RULE_SYNTAX.say("hint.position", String.join(", ", names));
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

    private List<Variable> positionParameters(TokenCursor tokens, Message hint) {
        Token first = tokens.peek();
        List<Variable> parameters = parameters(tokens, hint);
        if (parameters.isEmpty()
                || parameters.subList(0, parameters.size() - 1).stream().anyMatch(Variable::isList)) {
            throw tokens.error(first, RULE_SYNTAX.say("bad.position"), hint);
        }
        return parameters;
    }

    private List<Variable> parameters(TokenCursor tokens, Message hint) {
        ExprParser names = parser(tokens, List.of());
        tokens.expect("(", hint);
        return tokens.listUpTo(")", hint, () -> {
            Token name = tokens.name(hint);
            boolean isList = tokens.take("[");
            if (isList) {
                tokens.expect("]", RULE_SYNTAX.say("hint.declare"));
            }
            return names.declare(name, isList);
        });
    }

    private ExprParser parser(TokenCursor tokens, List<Variable> scope) {
        return new ExprParser(tokens, helpers, scope);
    }
}
