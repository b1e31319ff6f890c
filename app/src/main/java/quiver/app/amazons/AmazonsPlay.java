package quiver.app.amazons;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Side;
import quiver.amazons.internal.player.Levels;
import quiver.app.cli.Console;
import quiver.app.cli.Language;
import quiver.app.play.History;
import quiver.app.play.Playable;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Text;

/** Amazons for {@code quiver play}. */
final class AmazonsPlay implements Playable<Game> {
    private final Engine engine;
    private final Levels levels;
    private final Supplier<Budget> thinkingTime;
    private final Language language;
    private final Console console;
    private final SavedGames saved;
    private final Optional<Game> interrupted;

    AmazonsPlay(
            Engine engine, Supplier<Budget> thinkingTime, Language language, SplittableRandom random, Console console) {
        this.engine = engine;
        this.levels = new Levels(engine, random);
        this.thinkingTime = thinkingTime;
        this.language = language;
        this.console = console;
        saved = new SavedGames(console);
        interrupted = saved.interrupted();
    }

    void offerToResume() {
        interrupted
                .map(game -> game.moves().size())
                .ifPresent(moves -> console.out()
                        .println(language.pick(
                                "A game was interrupted after move " + moves + "; type resume to go on with it.",
                                "有一局棋在第 " + moves + " 步后中断；输入 resume 可以继续。")));
    }

    /** Makes {@code history} that of {@code game}, so that its moves can be undone. */
    static void restore(Game game, History<Game> history) {
        history.restart(Game.from(game.start()));
        game.moves().forEach(move -> history.add(ply(history.position(), move)));
    }

    @Override
    public void changed(Game game) {
        saved.keep(game);
    }

    @Override
    public boolean command(String word, String argument, History<Game> history) {
        switch (word) {
            case "save", "保存" -> {
                saved.save(history.position(), RecordFile.path(fileName(argument)));
                console.out().println(language.pick("Saved ", "已保存 ") + Text.printable(fileName(argument)));
            }
            case "load", "载入" -> restore(saved.load(fileName(argument)), history);
            case "resume", "继续" ->
                restore(
                        interrupted.orElseThrow(() ->
                                new BadInputException(language.pick("There is no interrupted game.", "没有中断的棋局。"))),
                        history);
            case "fen" -> console.out().println(history.position().position().fen());
            default -> {
                return false;
            }
        }
        return true;
    }

    private String fileName(String argument) {
        if (argument.isBlank()) {
            throw new BadInputException(language.pick("Name a file, such as game.sgf.", "请写出文件名，例如 game.sgf。"));
        }
        return argument.strip().replaceAll("^\"(.*)\"$", "$1");
    }

    @Override
    public List<String> sides() {
        return List.of(language.pick("White", "白方"), language.pick("Black", "黑方"));
    }

    @Override
    public int openingSide(Game start) {
        return start.position().sideToMove() == Side.WHITE ? 0 : 1;
    }

    @Override
    public String show(Game game, boolean colour) {
        List<Move> moves = game.moves();
        List<String> lines =
                new BoardView(game.position(), colour, moves.isEmpty() ? null : moves.get(moves.size() - 1)).lines();
        return String.join("\n", lines.stream().map(String::stripTrailing).toList());
    }

    @Override
    public boolean canMove(Game game) {
        return game.position().winner().isEmpty();
    }

    @Override
    public Ply<Game> read(Game game, String typed) {
        return ply(game, game.position().parseMove(typed));
    }

    @Override
    public Ply<Game> choose(Game game, int level) {
        return ply(game, levels.choose(game.position(), level, thinkingTime.get()));
    }

    private static Ply<Game> ply(Game game, Move move) {
        return new Ply<>(move.toString(), game.play(move));
    }

    @Override
    public String hint(Game game) {
        Analysis analysis = engine.analyse(game.position(), thinkingTime.get());
        return language.pick("Hint: ", "提示：")
                + analysis.best().orElseThrow()
                + language.pick(". ", "。")
                + Outlook.describe(game.position().sideToMove(), analysis, language);
    }

    @Override
    public String help() {
        return language.pick("""
                White is Q, Black is q, and * is an arrow. Move an amazon like a chess queen, then shoot an
                arrow from there in the same way. Whoever cannot move loses.
                  d1-d7/g7      move d1 to d7 and shoot to g7
                  933336        the same as rows and columns, from 0 at the top left
                  save FILE     write the game as SGF
                  load FILE     read a record in any format
                  resume        go on with the game that was interrupted
                  fen           print the position\
                """, """
                Q 是白方，q 是黑方，* 是箭。棋子像国际象棋的后一样移动，再以同样的方式射出一支箭。无法行动者输。
                  d1-d7/g7      从 d1 走到 d7，向 g7 射箭
                  933336        同一步棋的行列写法，左上角从 0 算起
                  save FILE     把棋局保存为 SGF
                  load FILE     载入任何格式的棋谱
                  resume        继续上次中断的棋局
                  fen           显示局面的 FEN\
                """);
    }
}
