package quiver.amazons.internal.verify;

import java.util.ArrayDeque;
import java.util.Deque;
import quiver.support.Message;

/** Why a certificate proves nothing. It collects the moves that lead to the place as it unwinds. */
final class Flaw extends Exception {
    private static final long serialVersionUID = 1;

    final transient Message reason;
    final transient Deque<String> moves = new ArrayDeque<>();

    Flaw(Message reason) {
        super(reason.toString());
        this.reason = reason;
    }
}
