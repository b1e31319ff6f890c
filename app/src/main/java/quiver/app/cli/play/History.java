package quiver.app.cli.play;

import java.util.ArrayList;
import java.util.List;
import quiver.app.cli.play.Playable.Ply;

/** The moves of a game so far, and those that were taken back and can be played again. */
public final class History<S> {
    private final List<Ply<S>> plies = new ArrayList<>();
    private S start;
    private int played;

    public History(S start) {
        this.start = start;
    }

    public S start() {
        return start;
    }

    public S position() {
        return played == 0 ? start : plies.get(played - 1).result();
    }

    /** The moves that stand, in order. */
    public List<Ply<S>> played() {
        return List.copyOf(plies.subList(0, played));
    }

    int length() {
        return played;
    }

    /** Plays a move, which ends any chance to redo. */
    public void add(Ply<S> ply) {
        plies.subList(played++, plies.size()).clear();
        plies.add(ply);
    }

    /** Forgets everything, and starts from another position. */
    public void restart(S position) {
        start = position;
        plies.clear();
        played = 0;
    }

    boolean canGoTo(int length) {
        return length >= 0 && length <= plies.size();
    }

    void goTo(int length) {
        played = length;
    }
}
