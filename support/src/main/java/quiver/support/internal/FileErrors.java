package quiver.support.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import quiver.support.BadInputException;

/** Turns the JDK's file exceptions into messages for users. */
public final class FileErrors {
    private FileErrors() {}

    /** For example, {@code cannot("read", path, e)} says "cannot read a.txt: no such file or folder". */
    public static BadInputException cannot(String verb, Object file, IOException cause) {
        return new BadInputException(
                "cannot " + verb + " " + Text.printable(file.toString()) + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
