package quiver.app.impartial;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import quiver.app.workbench.GameCatalog;
import quiver.support.LimitException;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Text;
import quiver.support.internal.TextFiles;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;

/** A position as the shell hands it over: in one argument or in many, with {@code -} for standard input. */
public final class PositionArguments {
    private static final int MOST_CHARACTERS = 500_000_000;

    private PositionArguments() {}

    public static Position parse(List<String> arguments, InputStream in, boolean misere) {
        return parse(arguments, in, misere, GameCatalog::resolve);
    }

    public static Position parse(
            List<String> arguments, InputStream in, boolean misere, Function<String, Ruleset<?>> catalog) {
        StringJoiner text = new StringJoiner(" ");
        for (String argument : arguments) {
            text.add(namesFile(argument) ? Position.quote(argument) : argument);
        }
        Position position = Position.parse(text.toString(), catalog, () -> readAll(in));
        return misere ? position.misere() : position;
    }

    /** The shell has already removed the quotes around a path with a space or a plus in it. */
    private static boolean namesFile(String argument) {
        return argument.contains(".") && isFile(argument)
                || argument.contains(":") && isFile(argument.substring(argument.indexOf(':') + 1));
    }

    static boolean isFile(String path) {
        try {
            return Files.isRegularFile(Path.of(path));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static String readAll(InputStream in) {
        try {
            Reader reader = TextFiles.decode(in);
            StringBuilder text = new StringBuilder();
            char[] block = new char[1 << 16];
            for (int count = reader.read(block); count >= 0; count = reader.read(block)) {
                if (text.append(new String(block, 0, count)).length() > MOST_CHARACTERS) {
                    throw new LimitException(
                            "standard input is past the limit of " + Text.grouped(MOST_CHARACTERS) + " characters");
                }
            }
            return text.toString();
        } catch (IOException e) {
            throw FileErrors.cannot("read", "standard input", e);
        }
    }
}
