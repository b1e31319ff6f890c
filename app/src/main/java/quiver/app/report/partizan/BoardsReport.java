package quiver.app.report.partizan;

import static quiver.app.report.partizan.ValueReport.VALUES;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.support.Message;
import quiver.theory.partizan.internal.Mover;
import quiver.theory.partizan.internal.ruleset.BoardGame;
import quiver.theory.partizan.internal.sum.Addend;
import quiver.theory.partizan.internal.sum.SumMove;
import quiver.theory.partizan.internal.sum.SumPosition;

/** A sum of boards, heaps and values as a picture needs it, with the keys of an impartial position's. */
public record BoardsReport(String position, String first, boolean over, List<Summand> parts) {
    private static final int MOST_MOVES_WITHOUT_A_BOARD = 100;

    /** {@code game} is a ruleset's name, or empty for a heap or a value. */
    public record Summand(
            int term,
            String game,
            @Nullable Message rule,
            String text,
            List<BoardMove> moves,
            boolean allMovesListed) {}

    /** {@code name} is the move within its term, such as {@code b2-c2}. */
    public record BoardMove(String text, String result, int part, List<String> to, String name) {
        public static BoardMove of(SumMove move) {
            return new BoardMove(
                    move.text(),
                    move.result().toString(),
                    move.index(),
                    move.change().result().stream().map(Addend::toString).toList(),
                    move.change().name());
        }
    }

    public static BoardsReport of(SumPosition position) {
        List<SumMove> all = position.moves();
        List<Summand> parts = new ArrayList<>();
        for (Addend term : position.terms()) {
            int index = parts.size();
            Optional<BoardGame> game = term instanceof Addend.OfBoard board
                    ? Optional.of(board.diagram().game())
                    : Optional.empty();
            List<SumMove> own =
                    all.stream().filter(move -> move.index() == index).toList();
            List<BoardMove> listed = own.stream()
                    .limit(game.isPresent() ? own.size() : MOST_MOVES_WITHOUT_A_BOARD)
                    .map(BoardMove::of)
                    .toList();
            parts.add(new Summand(
                    index,
                    game.map(BoardGame::title).orElse(""),
                    game.map(BoardsReport::ruleOf).orElse(null),
                    term.toString(),
                    listed,
                    listed.size() == own.size()));
        }
        return new BoardsReport(
                position.toString(), position.mover() == Mover.LEFT ? "left" : "right", all.isEmpty(), parts);
    }

    public static Message titleOf(BoardGame game) {
        return VALUES.say("ruleset." + game.title().toLowerCase(Locale.ROOT));
    }

    public static Message ruleOf(BoardGame game) {
        return VALUES.say("rule." + game.title().toLowerCase(Locale.ROOT));
    }
}
