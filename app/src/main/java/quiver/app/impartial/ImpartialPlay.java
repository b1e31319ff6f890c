package quiver.app.impartial;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import quiver.app.cli.Console;
import quiver.app.cli.Language;
import quiver.app.play.Dialogue;
import quiver.app.play.History;
import quiver.app.play.Playable;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Verdict;

/** Any impartial position, to play. The top level is perfect; each level below it plays at random more often. */
public final class ImpartialPlay implements Playable<Position> {
    private static final int MOST_MOVES_LISTED = 50;

    private static final Duration THINKING_TIME = Duration.ofSeconds(20);

    private final boolean misere;
    private final Console console;
    private final Language language;
    private final SplittableRandom random;

    public ImpartialPlay(Position start, Console console, Language language, SplittableRandom random) {
        this.misere = start.isMisere();
        this.console = console;
        this.language = language;
        this.random = random;
    }

    @Override
    public List<String> sides() {
        return List.of(language.pick("First", "先手"), language.pick("Second", "后手"));
    }

    @Override
    public String show(Position position, boolean colour) {
        return new PositionPicture(colour).of(position);
    }

    @Override
    public boolean canMove(Position position) {
        return position.moves().iterator().hasNext();
    }

    @Override
    public boolean isMisere() {
        return misere;
    }

    @Override
    public Ply<Position> read(Position position, String typed) {
        String plain = Text.halfWidth(typed);
        if (!plain.matches("#\\s*\\d{1,9}")) {
            return ply(position.parseMove(typed, language.locale()));
        }
        int number = Integer.parseInt(plain.substring(1).strip());
        List<Move> listed = firstMoves(position, MOST_MOVES_LISTED);
        if (number < 1 || number > listed.size()) {
            throw new BadInputException(language.pick("The listed moves are #1 to #", "列出的走法是 #1 到 #") + listed.size());
        }
        return ply(listed.get(number - 1));
    }

    @Override
    public Ply<Position> choose(Position position, int level) {
        if (random.nextInt(Dialogue.TOP_LEVEL - 1) < level - 1) {
            try {
                Optional<Move> best = advise(position).move();
                if (best.isPresent()) {
                    return ply(best.get());
                }
            } catch (LimitException e) {
                console.out().println(language.pick("This move is a guess: ", "这一步是随意走的：") + e.getMessage());
            }
        }
        return ply(Opponent.anyMove(position, random, console.budget()));
    }

    @Override
    public String hint(Position position) {
        Opponent.Advice best = advise(position);
        Verdict verdict = best.verdict();
        String advice = switch (verdict.winner()) {
            case FIRST ->
                language.pick("A winning move: ", "必胜走法：")
                        + advised(verdict.moves().get(0));
            case DRAW ->
                language.pick("This holds the draw: ", "这一步可以保持平局：")
                        + advised(best.move().orElseThrow());
            case SECOND -> language.pick("Every move loses against best play.", "对方不失误的话，怎么走都会输。");
        };
        return advice + "\n" + verdict.reason(language.locale());
    }

    private String advised(Move move) {
        return Text.printable(move.description().in(language.locale()) + "  =>  " + move.result());
    }

    @Override
    public String help() {
        return language.pick("""
                A move can be typed in four ways:
                  3 -> 1        a heap or other part, and what it becomes (7 -> 2 4 splits it)
                  1 4 5         the whole position after the move
                  take 2 from 1 the words of a move, as hint and moves print them
                  #2            its number in the list of moves
                Commands:
                  moves         list the legal moves\
                """, """
                走法有四种写法：
                  3 -> 1        某一堆（或某个部分）变成什么（7 -> 2 4 表示分成两堆）
                  1 4 5         走完之后的整个局面
                  从1取2        按 hint 和 moves 给出的说法
                  #2            走法在列表中的编号
                命令：
                  moves         列出合法走法\
                """);
    }

    @Override
    public boolean command(String word, String argument, History<Position> history) {
        if (!word.equals("moves") && !word.equals("走法")) {
            return false;
        }
        List<Move> moves = firstMoves(history.position(), MOST_MOVES_LISTED + 1);
        for (int i = 0; i < moves.size(); i++) {
            String line = "#" + (i + 1) + "  "
                    + Text.printable(moves.get(i).description().in(language.locale()));
            console.out().println("  " + (i < MOST_MOVES_LISTED ? line : "..."));
        }
        return true;
    }

    private static List<Move> firstMoves(Position position, int most) {
        List<Move> moves = new ArrayList<>();
        for (Iterator<Move> rest = position.moves().iterator(); moves.size() < most && rest.hasNext(); ) {
            moves.add(rest.next());
        }
        return moves;
    }

    private Opponent.Advice advise(Position position) {
        return Opponent.advise(position, console.budget().withTime(THINKING_TIME));
    }

    private Ply<Position> ply(Move move) {
        return new Ply<>(move.description().in(language.locale()), move.result());
    }
}
