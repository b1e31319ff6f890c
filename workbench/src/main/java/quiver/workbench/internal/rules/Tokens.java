package quiver.workbench.internal.rules;

import java.util.List;
import quiver.support.BadInputException;

/** A place in one statement. */
final class Tokens {
    private final Source source;
    private final List<Token> tokens;
    private int at;

    Tokens(Source source, List<Token> tokens) {
        this.source = source;
        this.tokens = tokens;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(at + ahead, tokens.size() - 1));
    }

    Token next() {
        Token token = peek();
        at++;
        return token;
    }

    int place() {
        return at;
    }

    void moveTo(int place) {
        at = place;
    }

    boolean take(String sign) {
        boolean found = peek().is(sign);
        at += found ? 1 : 0;
        return found;
    }

    void expect(String sign, String hint) {
        if (!take(sign)) {
            throw unexpected("'" + sign + "'", hint);
        }
    }

    Token name(String hint) {
        if (peek().kind() != Token.Kind.NAME) {
            throw unexpected("a name", hint);
        }
        return next();
    }

    BadInputException unexpected(String expected, String hint) {
        Token found = peek();
        if (at > 0 && at < tokens.size() - 1 && spansLines(tokens.get(at - 1), found)) {
            Token last = tokens.get(at - 1);
            return source.error(
                    last.offset() + last.text().length(),
                    "expected " + expected + ", but found the end of the line",
                    "a bracket is still open here");
        }
        String advice = found.is("=") ? "compare with ==" : found.is("!") ? "write not" : hint;
        return error(found, "expected " + expected + ", but found " + found.describe(), advice);
    }

    BadInputException error(Token token, String cause, String hint) {
        return source.error(token.offset(), cause, hint);
    }

    String describe(Token token, String cause, String hint) {
        return source.describe(token.offset(), cause, hint);
    }

    private boolean spansLines(Token first, Token second) {
        return source.text().lastIndexOf('\n', second.offset()) > first.offset();
    }
}
