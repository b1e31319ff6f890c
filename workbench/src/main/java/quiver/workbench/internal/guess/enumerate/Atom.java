package quiver.workbench.internal.guess.enumerate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;

/** A building block of the enumeration, and what using it costs. */
public record Atom(Expr expr, int cost) {
    private static final int MOST_RULE_CONSTANTS = 8;

    /** What every search starts from: small constants, those of the rules, and the variables. The list may be added to. */
    public static List<Atom> leaves(List<Variable> variables, long... ruleConstants) {
        List<Atom> atoms = new ArrayList<>();
        for (int c = 0; c <= 10; c++) {
            atoms.add(new Atom(Expr.of(c), c <= 2 ? 1 : c <= 4 ? 2 : c <= 6 ? 3 : 4));
        }
        Arrays.stream(ruleConstants)
                .filter(c -> c > 2 && c < Integer.MAX_VALUE)
                .limit(MOST_RULE_CONSTANTS)
                .forEach(c -> {
                    atoms.add(new Atom(Expr.of(c), 2));
                    atoms.add(new Atom(Expr.of(c + 1), 3));
                });
        variables.forEach(variable -> atoms.add(new Atom(variable, 2)));
        return atoms;
    }
}
