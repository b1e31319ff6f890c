package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Piece;
import quiver.amazons.Position;

class DrawnPiecesPageTest {
    /** Clicks a move, and lists each piece that is then drawn, by the square under its centre. */
    private static final String JUMP = """
            const [count, done] = arguments;
            document.querySelectorAll('.az-move')[count - 1].click();
            const symbols = { 'az-white': 'Q', 'az-black': 'q', 'az-arrow': '*' };
            function list() {
              if (!document.querySelector(`[aria-busy=false][data-moves='${count}']`)) return setTimeout(list, 5);
              document.getAnimations().forEach((animation) => animation.cancel());
              done([...document.querySelectorAll('.az-board :is(.az-amazon, .az-arrow)')].map((piece) => {
                const { x, y, width, height } = piece.getBoundingClientRect();
                const under = document.elementsFromPoint(x + width / 2, y + height / 2);
                const square = under.find((element) => element.matches('.az-square'))?.dataset.square;
                return square + [...piece.classList].map((name) => symbols[name] ?? '').join('');
              }));
            }
            list();""";

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void everyPieceIsDrawnOnItsSquareAfterEachJumpInTheMoveList() {
        SplittableRandom random = new SplittableRandom(1);
        Game game = Game.from(Position.start());
        List<Position> positions = new ArrayList<>();
        while (game.position().winner().isEmpty()) {
            List<Move> moves = game.position().legalMoves();
            game = game.play(moves.get(random.nextInt(moves.size())));
            positions.add(game.position());
        }
        browser.open(
                "amazons?moves=" + game.moves().stream().map(Move::toString).collect(Collectors.joining("+")));
        browser.awaitMoves(positions.size());
        for (int jump = 0; jump < 50; jump++) {
            if (jump == 25) {
                browser.click("#az-flip");
            }
            // Long jumps from the opening add the most pieces at once.
            int count = 1 + random.nextInt(jump % 3 == 0 ? 3 : positions.size());
            Position position = positions.get(count - 1);
            assertThat(browser.driver().executeAsyncScript(JUMP, count))
                    .as("jump %d, to move %d", jump, count)
                    .asInstanceOf(LIST)
                    .hasSize(8 + count)
                    .containsExactlyInAnyOrderElementsOf(position.squares().stream()
                            .filter(square -> position.at(square) != Piece.NONE)
                            .map(square ->
                                    square.toString() + position.at(square).symbol())
                            .toList());
        }
    }
}
