package quiver.app.report.impartial;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.graph.GameGraph;

/** A verdict as words or as JSON. */
public record VerdictReport(Position position, Verdict verdict, Language language) {
    private static final int MOST_PARTS_SHOWN = 100;
    private static final int LONGEST_RESULT_SHOWN = 400;

    /** Writing many moves of a huge position can take far longer than finding them. */
    public Map<String, @Nullable Object> json(Budget budget) {
        Map<String, @Nullable Object> object =
                Json.object("winner", verdict.winner().name().toLowerCase(Locale.ROOT));
        if (verdict.nimValue().isPresent()) {
            NimValue value = verdict.nimValue().get();
            object.put(keyOf(value, position.isMisere()), value.toString());
        }
        object.put("reason", verdict.reason(language.locale()));
        List<Object> moves = new ArrayList<>();
        for (Move move : verdict.moves()) {
            budget.check();
            moves.add(Json.object(
                    "text",
                    move.description().in(language.locale()),
                    "result",
                    move.result().toString()));
        }
        object.put("moves", moves);
        object.put("allMovesListed", verdict.listsEveryMove());
        if (!notes().isEmpty()) {
            object.put("notes", notes());
        }
        return object;
    }

    /** Only a finite value under normal play is called nimValue, since scripts will xor it. */
    static String keyOf(NimValue value, boolean misere) {
        return !value.isFinite() ? "loopyValue" : misere ? "misereNimValue" : "nimValue";
    }

    /** How each graph's first line was read, where that was open to doubt. */
    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (Term<?> term : position.terms()) {
            if (term.rules() instanceof GameGraph graph && graph.note().isPresent()) {
                String note =
                        Text.printable(term.name()) + ": " + graph.note().get().in(language.locale());
                if (!notes.contains(note)) {
                    notes.add(note);
                }
            }
        }
        return notes;
    }

    public void print(PrintWriter out, Budget budget) {
        String winner = switch (verdict.winner()) {
            case FIRST -> language.pick("The first player wins.", "先手必胜。");
            case SECOND -> language.pick("The second player wins.", "后手必胜。");
            case DRAW -> language.pick("A draw: with best play, the game never ends.", "平局：双方都不失误时，对局永不结束。");
        };
        out.println(winner);
        if (verdict.nimValue().isPresent()) {
            String label = position.isMisere()
                    ? language.pick("Misère nim value: ", "反常规则下的 SG 值：")
                    : language.pick("Nim value: ", "SG 值：");
            out.println(label + verdict.nimValue().get());
        }
        notes().forEach(out::println);
        printMoves(out, budget);
        out.println();
        out.println(language.pick("Why:", "理由："));
        for (String line : verdict.reason(language.locale()).split("\n")) {
            out.println("  " + line);
        }
    }

    private void printMoves(PrintWriter out, Budget budget) {
        if (verdict.moves().isEmpty()) {
            return;
        }
        out.println();
        out.println(
                verdict.listsEveryMove()
                        ? language.pick("Winning moves:", "必胜走法：")
                        : language.pick("Winning moves (there may be more):", "必胜走法（可能还有其他）："));
        long parts = 0;
        for (Term<?> term : position.terms()) {
            parts += term.parts().size();
        }
        for (Move move : verdict.moves()) {
            budget.check();
            String result = parts <= MOST_PARTS_SHOWN ? move.result().toString() : "";
            boolean shown = !result.isEmpty() && result.length() <= LONGEST_RESULT_SHOWN;
            out.println(
                    "  " + Text.printable(move.description().in(language.locale()) + (shown ? "  =>  " + result : "")));
        }
    }
}
