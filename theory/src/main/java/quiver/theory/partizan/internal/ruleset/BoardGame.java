package quiver.theory.partizan.internal.ruleset;

import java.util.Optional;
import quiver.theory.partizan.internal.grid.Bits;
import quiver.theory.partizan.internal.grid.GridRules;
import quiver.theory.partizan.internal.grid.Tile;

/** The built-in rulesets. */
public enum BoardGame {
    DOMINEERING("Domineering", "#.  ", new DominoRules()),
    CRAM("Cram", "#.  ", DOMINEERING.rules),
    CLOBBER("Clobber", ".xo ", new ClobberRules()),
    TOADS_AND_FROGS("ToadsAndFrogs", "#tf.", new ToadsRules()),
    KONANE("Konane", "#xo.", new KonaneRules()),
    NO_GO("NoGo", "#xo.", new NoGoRules()),
    FISSION("Fission", "#x. ", new FissionRules()),
    TOPPLING_DOMINOES("TopplingDominoes", ".lre", new TopplingRules()),
    COL("Col", "#RL.", new ColouringRules(true)),
    SNORT("Snort", "#LR.", new ColouringRules(false)),
    AMAZONS("Amazons", "#xo.", new AmazonsRules());

    private final String title;
    private final String letters;

    @SuppressWarnings("ImmutableEnumChecker") // Rulesets have no state.
    private final GridRules rules;

    BoardGame(String title, String letters, GridRules rules) {
        this.title = title;
        this.letters = letters;
        this.rules = rules;
    }

    /** In any letter case. */
    public static Optional<BoardGame> named(String name) {
        for (BoardGame game : values()) {
            if (game.title.equalsIgnoreCase(name)) {
                return Optional.of(game);
            }
        }
        return Optional.empty();
    }

    /** The name in expressions. */
    public String title() {
        return title;
    }

    /** The letter of each {@link Tile#state}, or a space if there is no such cell. */
    public String letters() {
        return letters;
    }

    /** A position to start playing from, whose value is quick to find. */
    public String example() {
        String board = switch (this) {
            case DOMINEERING -> "...#..|...#..|####.#|..#..#|..#.##";
            case CRAM -> "....|....|....";
            case CLOBBER -> "xox.xo|oxo.ox|......|xoxo.x";
            case TOADS_AND_FROGS -> "tt..ff|t.t.ff";
            case KONANE -> "xo.o.|o.xox|.xo..|x.oxo";
            case NO_GO -> "x..o|..#.|##..";
            case FISSION -> ".....|.x.x.|.....|.x...|.....";
            case TOPPLING_DOMINOES -> "lrrlel|rllr..";
            case COL -> "..R#.|...#.|###..";
            case SNORT -> "..#..|..##.|##...";
            case AMAZONS -> "x..#x|.o##.|####.|.xo#o";
        };
        return title + "(\"" + board + "\")";
    }

    public GridRules rules() {
        return rules;
    }

    public boolean isImpartial() {
        return this == CRAM;
    }

    /** Whether a board keeps the rule of NoGo, if this is NoGo, that every group has a liberty. */
    public boolean allows(Tile tile) {
        return smothered(tile).isEmpty();
    }

    /** The stones that break that rule. */
    Bits smothered(Tile tile) {
        return this == NO_GO ? NoGoRules.smothered(tile.frame(), tile.first(), tile.second()) : Bits.NONE;
    }

    /** Whether each row is a game of its own. */
    public boolean isOnStrips() {
        return this == TOADS_AND_FROGS || this == TOPPLING_DOMINOES;
    }
}
