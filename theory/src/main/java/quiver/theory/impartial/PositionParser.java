package quiver.theory.impartial;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import quiver.support.BadInputException;
import quiver.support.internal.Messages;
import quiver.theory.impartial.internal.text.Brief;
import quiver.theory.impartial.internal.text.PositionTokens;

/** Reads the terms of one sum. */
final class PositionParser {
    private final Function<String, Ruleset<?>> catalog;
    private final Supplier<String> input;
    private final Map<String, Ruleset<?>> games = new HashMap<>();
    private boolean inputTaken;

    PositionParser(Function<String, Ruleset<?>> catalog, Supplier<String> input) {
        this.catalog = catalog;
        this.input = input;
    }

    List<Term<?>> terms(String text) {
        PositionTokens tokens = PositionTokens.ofSum(text);
        if (tokens.size() == 1 && tokens.is(0, '-')) {
            tokens = PositionTokens.ofSum(takeInput());
        }
        if (tokens.size() == 0) {
            throw POSITIONS.badInput("empty");
        }
        List<Term<?>> terms = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= tokens.size(); end++) {
            if (end == tokens.size() || tokens.is(end, '+')) {
                terms.add(term(tokens, start, end));
                start = end + 1;
            }
        }
        return terms;
    }

    private Term<?> term(PositionTokens tokens, int start, int end) {
        if (start == end) {
            throw POSITIONS.badInput("plus");
        }
        String name = tokens.get(start);
        if (tokens.plainNumber(start) >= 0) {
            throw POSITIONS.badInput("no.name", name);
        }
        Ruleset<?> rules = games.computeIfAbsent(name, catalog);
        boolean fromInput = end == start + 2 && tokens.is(start + 1, '-');
        return term(name, rules, fromInput ? Words.of(takeInput()) : new Words(tokens, start + 1, end));
    }

    private static <P> Term<P> term(String name, Ruleset<P> rules, Words words) {
        try {
            return new Term<>(name, rules, rules.parse(words));
        } catch (BadInputException e) {
            throw e.reason().toString().startsWith(name) ? e : Messages.placed(Brief.ofName(name), e);
        }
    }

    private String takeInput() {
        if (inputTaken) {
            throw POSITIONS.badInput("input.twice");
        }
        inputTaken = true;
        return input.get();
    }
}
