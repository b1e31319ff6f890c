package quiver.workbench.internal.rules;

import quiver.support.internal.Text;

/** A word, number or sign of a rule file, and its offset in the text. */
record Token(Kind kind, String text, int offset) {
    enum Kind {
        NAME,
        NUMBER,
        /** A sign or a reserved word. */
        SIGN,
        END_OF_LINE
    }

    boolean is(String sign) {
        return kind == Kind.SIGN && text.equals(sign);
    }

    String describe() {
        return kind == Kind.END_OF_LINE ? "the end of the line" : Text.quote(text);
    }
}
