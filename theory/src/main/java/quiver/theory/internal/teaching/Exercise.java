package quiver.theory.internal.teaching;

import java.util.Optional;
import quiver.support.Message;
import quiver.support.internal.Bundle;

/**
 * A position that the student, who moves first and is Left, can win.
 *
 * @param isOfBoards whether the position is an expression, and not one of impartial games
 * @param reason a puzzle's solution, which is shown after a try
 */
public record Exercise(
        String position, boolean misere, boolean isOfBoards, Message title, Message task, Optional<Message> reason) {
    static final Bundle TEACHING = new Bundle("quiver.theory.messages.teaching");
}
