package quiver.amazons.internal.record;

import java.io.BufferedReader;
import java.io.IOException;

/** A way to store games. One that is made of lines needs neither method, since {@link PlainReader} reads them all. */
interface RecordFormat {
    /** Whether the start of a text, in half-width characters, shows that it needs this format's own reader. */
    default boolean recognises(String start) {
        return false;
    }

    /** Adds each game to the archive, as a draft, while it wants more. */
    default void read(BufferedReader in, Archive archive) throws IOException {
        new PlainReader(new Source(in), archive).read();
    }
}
