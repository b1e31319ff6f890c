package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

/** Lines of text that are gathered one by one. */
final class Comment {
    private final StringBuilder text = new StringBuilder(0);

    void add(String line) {
        if (text.length() + line.length() > Source.LONGEST_TEXT) {
            throw Source.tooLong(RECORDS.say("comment"));
        }
        text.append(text.isEmpty() || line.isEmpty() ? "" : "\n").append(line);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** Returns the text, and starts afresh. */
    String take() {
        String whole = toString();
        text.setLength(0);
        return whole;
    }

    @Override
    public String toString() {
        return text.isEmpty() ? "" : text.toString();
    }
}
