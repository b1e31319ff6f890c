package quiver.amazons.internal.record;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.regex.Pattern;
import quiver.amazons.GameRecord;

/** The Smart Game Format, which keeps everything. */
final class SgfFormat extends WritableFormat {
    private static final Pattern OPENING = Pattern.compile("(?m)^\\s*+\\(\\s*+;\\s*+(?:[A-Za-z]++\\s*+\\[|[;()])");

    SgfFormat() {
        super(Detail.VARIATIONS, "sgf");
    }

    @Override
    public String extension() {
        return "sgf";
    }

    @Override
    public boolean recognises(String start) {
        return OPENING.matcher(start).find();
    }

    @Override
    public void read(BufferedReader in, Archive archive) throws IOException {
        SgfReader.read(new Source(in), archive);
    }

    @Override
    public String write(GameRecord record, String charset) {
        return SgfWriter.write(record, charset);
    }
}
