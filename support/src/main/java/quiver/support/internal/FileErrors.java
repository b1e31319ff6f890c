package quiver.support.internal;

import static quiver.support.internal.Messages.SUPPORT;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import quiver.support.BadInputException;
import quiver.support.Message;

/** Turns the JDK's file exceptions into messages for users. */
public final class FileErrors {
    private FileErrors() {}

    /** For example, {@code cannot("read", path, e)} says "cannot read a.txt: no such file or folder". */
    public static BadInputException cannot(String verb, Object file, IOException cause) {
        Object name = file instanceof Message ? file : Text.printable(file.toString());
        return new BadInputException(SUPPORT.say("cannot." + verb, name, reason(cause)), cause);
    }

    /** The path that a user has typed. */
    public static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException(SUPPORT.say("not.path", Text.quote(name)), e);
        }
    }

    private static Object reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return SUPPORT.say("file.missing");
        }
        if (cause instanceof AccessDeniedException) {
            return SUPPORT.say("file.denied");
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
