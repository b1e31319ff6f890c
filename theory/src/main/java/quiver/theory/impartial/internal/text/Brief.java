package quiver.theory.impartial.internal.text;

import quiver.support.internal.Text;

/** Shortens what is too long to read inside a sentence. */
public final class Brief {
    private static final int KEPT_AT_EACH_END = 36;
    private static final int LONGEST_NAME = 200;

    private Brief() {}

    /** A game's name may be a path, which is given whole if it is of any usual length. */
    public static String ofName(String name) {
        return name.length() <= LONGEST_NAME ? Text.printable(name) : of(name);
    }

    public static String of(Object item) {
        String text = item.toString();
        int tail = text.length() - KEPT_AT_EACH_END;
        boolean isShort = text.length() <= 2 * KEPT_AT_EACH_END + 8;
        return Text.printable(isShort ? text : text.substring(0, KEPT_AT_EACH_END) + "..." + text.substring(tail));
    }
}
