package quiver.lab.internal.match;

import static quiver.lab.internal.LabMessages.LAB;

import java.io.Serializable;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.MoveText;
import quiver.amazons.internal.player.Player;
import quiver.amazons.internal.player.Players;

/** How each pair of games begins: with the next of the {@code lines}, over and over, and then with random moves. */
public record Openings(List<Line> lines, int randomMoves, long seed) implements Serializable {
    /** A start and some moves. It is text, so that it can travel to a cluster. */
    public record Line(String fen, List<String> moves) implements Serializable {
        static Line of(Game game) {
            return new Line(
                    game.start().fen(),
                    game.moves().stream().map(Move::toString).toList());
        }

        Game game() {
            return MoveText.play(Position.fromFen(fen), moves, (move, why) -> why);
        }
    }

    public static Openings random(Position start, int randomMoves, long seed) {
        return new Openings(List.of(Line.of(Game.from(start))), randomMoves, seed);
    }

    /** Fills in what is null or empty. Bots for Botzone and SAU know one board, so the start follows them. */
    public static Openings arrange(
            List<String> seats, @Nullable Position start, List<Game> listed, @Nullable Integer randomMoves, long seed) {
        List<Player> players = seats.stream().map(Players::of).toList();
        Position position = start != null ? start : usualStart(players);
        List<Game> games = listed.isEmpty() ? List.of(Game.from(position)) : listed;
        boolean accepted = players.stream().allMatch(Player::acceptsOpenings);
        int random = randomMoves != null ? randomMoves : accepted && listed.isEmpty() ? 2 : 0;
        for (int i = 0; i < listed.size(); i++) {
            if (listed.get(i).position().winner().isPresent()) {
                throw LAB.badInput("opening.over", i + 1);
            }
        }
        players.forEach(player -> games.forEach(game -> requirePlayable(player, game)));
        if (random > 0 && !accepted) {
            throw LAB.badInput("no.opening");
        }
        return new Openings(games.stream().map(Line::of).toList(), random, seed);
    }

    /** The one start that some of the players know, or else 10×10. */
    public static Position usualStart(List<Player> players) {
        return players.stream()
                .flatMap(player -> player.onlyStart().stream())
                .findFirst()
                .orElse(Position.start());
    }

    /** Refuses a game that the player's protocol cannot tell it. */
    public static void requirePlayable(Player player, Game game) {
        if (!player.onlyStart().orElse(game.start()).equals(game.start())) {
            throw LAB.badInput("only.start");
        }
        if (game.canUndo() && !player.acceptsOpenings()) {
            throw LAB.badInput("no.lines");
        }
    }

    /** Draws the random moves from {@code random}. */
    public Game begin(int pair, SplittableRandom random) {
        Game game = lines.get(pair % lines.size()).game();
        for (int i = 0; i < randomMoves && game.position().winner().isEmpty(); i++) {
            List<Move> moves = game.position().legalMoves();
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }

    /** Journals hold these words, so they must not change. */
    String description() {
        String text = lines.stream().map(line -> line.fen + line.moves).collect(Collectors.joining());
        String start = lines.size() == 1 && lines.get(0).moves.isEmpty()
                ? lines.get(0).fen
                : lines.size() + " openings of hash " + Integer.toHexString(text.hashCode());
        return "from " + start + " and " + randomMoves + " random moves, seed " + seed;
    }
}
