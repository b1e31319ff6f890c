package quiver.app.cli;

import java.util.Iterator;
import quiver.theory.impartial.internal.catalog.BuiltInGame;

/** The built-in games' names, for shell completion. */
public final class GameNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return BuiltInGame.ALL.stream().map(BuiltInGame::name).iterator();
    }
}
