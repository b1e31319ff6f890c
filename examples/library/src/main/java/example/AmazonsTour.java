package example;

import java.time.Duration;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Position;
import quiver.support.Budget;

/** Plays a move, asks the engine for a reply, takes the move back, and solves a small board. */
public final class AmazonsTour {
    private AmazonsTour() {}

    public static void main(String[] args) {
        Engine engine = new Engine();
        Game game = Game.from(Position.start());
        game = game.play(game.position().parseMove("d1-d7/g7"));
        Analysis analysis = engine.analyse(game.position(), Budget.standard().withTime(Duration.ofMillis(500)));
        System.out.println("Black replies " + analysis.best().orElseThrow());
        System.out.println("After undo: " + game.undo().position().fen());

        Analysis proof = engine.solve(Position.start(4, 4), Budget.standard());
        System.out.println("4x4 is won by " + (proof.winChance() == 1 ? "White" : "Black"));
    }
}
