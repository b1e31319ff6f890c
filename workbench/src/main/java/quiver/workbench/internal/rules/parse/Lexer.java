package quiver.workbench.internal.rules.parse;

import static quiver.workbench.internal.rules.parse.RuleParser.RULE_SYNTAX;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.workbench.internal.rules.model.RuleText;
import quiver.workbench.internal.rules.parse.Token.Kind;

/** Splits a rule file into statements of tokens. A statement is a line, which an open bracket carries on. */
final class Lexer {
    private static final Set<String> RESERVED = Set.of("if", "then", "else", "in", "for", "and", "or", "not");
    private static final List<String> LONG_SIGNS =
            List.of("->", "..", "==", "!=", "<=", ">=", "<<", ">>", "**", "//", "&&", "||");
    private static final String SHORT_SIGNS = "+-*/%&|^~<>=!()[]{},→≤≥≠";

    /** Spellings from other languages that can mean only one thing. */
    private static final Map<String, String> SYNONYMS =
            Map.of("//", "/", "&&", "and", "||", "or", "→", "->", "≤", "<=", "≥", ">=", "≠", "!=");

    private final RuleText source;
    private final String text;
    private final List<List<Token>> statements = new ArrayList<>();
    private List<Token> tokens = new ArrayList<>();
    private int at;
    private int openBrackets;

    private Lexer(RuleText source) {
        this.source = source;
        this.text = Text.halfWidth(source.text());
    }

    /** Each statement ends in an {@code END_OF_LINE}. */
    static List<List<Token>> statements(RuleText source) {
        Lexer lexer = new Lexer(source);
        while (lexer.at < lexer.text.length()) {
            lexer.advance();
        }
        lexer.endStatement();
        return lexer.statements;
    }

    private void advance() {
        char c = text.charAt(at);
        if (c == '#' || (tokens.isEmpty() && text.startsWith("//", at))) {
            at = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
        } else if (Character.isWhitespace(c) || Character.getType(c) == Character.FORMAT) {
            if (c == '\n' && openBrackets <= 0) {
                endStatement();
            }
            at++;
        } else if (isWordPart(at)) {
            readWord();
        } else {
            readSign();
        }
    }

    private void readWord() {
        int start = at;
        while (isWordPart(at)) {
            at++;
        }
        String word = text.substring(start, at);
        Kind kind = Character.isDigit(word.charAt(0)) ? Kind.NUMBER : RESERVED.contains(word) ? Kind.SIGN : Kind.NAME;
        tokens.add(new Token(kind, word, start));
    }

    private void readSign() {
        String sign = text.substring(at, Math.min(text.length(), at + 2));
        if (!LONG_SIGNS.contains(sign)) {
            sign = Character.toString(text.codePointAt(at));
            if (!SHORT_SIGNS.contains(sign)) {
                Message hint = RULE_SYNTAX.say(sign.equals(".") ? "hint.range" : "hint.comment");
                throw source.error(at, RULE_SYNTAX.say("bad.sign", Text.quote(sign)), hint);
            }
        }
        openBrackets += "([{".contains(sign) ? 1 : ")]}".contains(sign) ? -1 : 0;
        tokens.add(new Token(Kind.SIGN, SYNONYMS.getOrDefault(sign, sign), at));
        at += sign.length();
    }

    private boolean isWordPart(int offset) {
        return offset < text.length() && (Character.isLetterOrDigit(text.charAt(offset)) || text.charAt(offset) == '_');
    }

    private void endStatement() {
        if (!tokens.isEmpty()) {
            int end = Math.min(at, tokens.get(tokens.size() - 1).end());
            tokens.add(new Token(Kind.END_OF_LINE, "", end));
            statements.add(tokens);
            tokens = new ArrayList<>();
        }
        openBrackets = 0;
    }
}
