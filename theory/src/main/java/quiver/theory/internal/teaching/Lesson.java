package quiver.theory.internal.teaching;

import static quiver.theory.internal.teaching.Exercise.TEACHING;

import java.util.Locale;
import java.util.Optional;
import quiver.theory.partizan.internal.sum.SumPosition;

/** The path from Bash's game through Nim to sums, and on to Amazons. Each text gives advice that is enough to win. */
public enum Lesson {
    THREES("bash:2 7"),
    FOURS("bash:3 14"),
    MIRROR("nim 3 5"),
    TRAP("nim 1 2 5"),
    XOR("nim 3 4 5"),
    REMAINDER("bash:3 6 + nim 5"),
    MEX("subtraction:1,3,4 12"),
    SUM("kayles 4 + bash:3 7 + nim 4"),
    SHOOT("Amazons(\"x..|..#|.#o\")"),
    FILL("Amazons(\"x...|####|..o#\")"),
    WALL("Amazons(\"..x...o.\")");

    private final String position;

    Lesson(String position) {
        this.position = position;
    }

    public Exercise exercise() {
        String key = name().toLowerCase(Locale.ROOT);
        return new Exercise(
                position,
                false,
                SumPosition.isMeantBy(position),
                TEACHING.say("title." + key),
                TEACHING.say("text." + key),
                Optional.empty());
    }
}
