package example;

import java.time.Duration;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.EngineSettings;
import quiver.amazons.Game;
import quiver.amazons.GameRecord;
import quiver.amazons.Position;
import quiver.amazons.record.Records;
import quiver.amazons.review.Review;
import quiver.support.Budget;

/** Asks the engine for a reply, takes a move back, solves a small board, and reads, reviews and writes a record. */
public final class AmazonsTour {
    private AmazonsTour() {}

    public static void main(String[] args) {
        Engine engine = new Engine(EngineSettings.standard().with("exploration", 0.2));
        Game game = Game.from(Position.start());
        game = game.play(game.position().parseMove("d1-d7/g7"));
        Analysis analysis = engine.analyse(game.position(), Budget.standard().withTime(Duration.ofMillis(500)));
        System.out.println("Black replies " + analysis.best().orElseThrow());
        System.out.println("After undo: " + game.undo().position().fen());

        Analysis proof = engine.solve(Position.start(4, 4), Budget.standard());
        System.out.println("4x4 is won by " + (proof.winChance() == 1 ? "White" : "Black"));

        GameRecord record = Records.parse("[FEN \"Q3*q2 w\"] 1. a1-c1/b1", System.err::println).get(0);
        Review review = Review.of(record.game(), engine, Duration.ofMillis(100), Budget.standard());
        review.turningPoint().ifPresent(turn -> System.out.println(turn.move() + " lost; " + turn.best() + " wins"));
        System.out.print(Records.write(record, "sgf"));
    }
}
