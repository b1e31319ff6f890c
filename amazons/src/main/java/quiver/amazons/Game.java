package quiver.amazons;

import java.util.ArrayList;
import java.util.List;
import quiver.amazons.internal.Structural;

/** A start position and the moves since, with undo and redo. Immutable: each change gives a new game. */
public final class Game extends Structural {
    private final List<Position> positions;
    private final List<Move> line;
    private final int played;

    private Game(List<Position> positions, List<Move> line, int played) {
        this.positions = positions;
        this.line = line;
        this.played = played;
    }

    public static Game from(Position start) {
        return new Game(List.of(start), List.of(), 0);
    }

    public Position start() {
        return positions.get(0);
    }

    public Position position() {
        return positions.get(played);
    }

    /** The moves that led to {@link #position}. */
    public List<Move> moves() {
        return List.copyOf(line.subList(0, played));
    }

    /**
     * Plays a move, and forgets the moves that were undone.
     *
     * @throws quiver.support.BadInputException saying why, if the move is illegal
     */
    public Game play(Move move) {
        List<Position> nextPositions = new ArrayList<>(positions.subList(0, played + 1));
        List<Move> nextLine = new ArrayList<>(line.subList(0, played));
        nextPositions.add(position().play(move));
        nextLine.add(move);
        return new Game(nextPositions, nextLine, played + 1);
    }

    public boolean canUndo() {
        return played > 0;
    }

    public boolean canRedo() {
        return played < line.size();
    }

    /** The game one move earlier, or this game at its start. */
    public Game undo() {
        return canUndo() ? new Game(positions, line, played - 1) : this;
    }

    /** The game with the last undone move played again, or this game if there is none. */
    public Game redo() {
        return canRedo() ? new Game(positions, line, played + 1) : this;
    }

    @Override
    protected List<?> parts() {
        return List.of(start(), line, played);
    }

    @Override
    public String toString() {
        return start() + " " + moves();
    }
}
