package quiver.amazons.internal.evaluation;

import java.util.Locale;

/**
 * What the classic evaluation weighs. But for ties and tempo, each is the mover's amount less the opponent's. The weights
 * are log-odds, fitted to self-play by {@code quiver amazons train --classic}.
 */
public enum ClassicTerm {
    /** Squares reached first by queen moves. */
    QUEEN_TERRITORY(0.028, 0.049, 0.144, 0.319),
    /** Squares reached two or more queen moves sooner. */
    QUEEN_SAFE(0.056, 0.030, 0.066, 0.363),
    /** Squares that both sides reach in as many queen moves. */
    QUEEN_TIES(0.000, -0.005, -0.005, 0.166),
    /** Squares reached first by king steps. */
    KING_TERRITORY(0.002, 0.059, 0.116, 0.380),
    /** Squares reached three or more king steps sooner. */
    KING_SAFE(-0.002, 0.030, 0.029, -0.017),
    /** Squares within one queen move. */
    MOBILITY(-0.019, -0.030, -0.060, -0.072),
    /** The sum, over amazons, of 1 / (1 + her moves). */
    CRAMPED(-1.912, -1.610, -0.844, -0.829),
    /** Squares within two king steps, which amazons that stand together cover twice. */
    SPREAD(0.026, 0.001, 0.012, 0.024),
    /** Moves along diagonals. */
    DIAGONALS(0.001, -0.003, -0.001, -0.016),
    /** Amazons with a neighbouring square that the opponent cannot reach in one move. */
    RETREAT(0.019, -0.050, -0.186, -0.140),
    /** Being the one to move. */
    TEMPO(0.260, 0.430, 0.438, -0.503);

    /** The phases, from 90 contested squares down to none. Weights are blended between them. */
    public enum Phase {
        OPENING,
        MIDDLE,
        LATE,
        END
    }

    @SuppressWarnings("ImmutableEnumChecker") // It is never written, nor handed out.
    private final double[] weights;

    ClassicTerm(double... byPhase) {
        weights = byPhase;
    }

    public double defaultWeight(Phase phase) {
        return weights[phase.ordinal()];
    }

    /** How far from 0 a sensible weight can be. */
    public double range() {
        return switch (this) {
            case CRAMPED -> 8;
            case TEMPO -> 3;
            case QUEEN_TERRITORY, QUEEN_SAFE, QUEEN_TIES, RETREAT -> 2;
            default -> 1;
        };
    }

    /** Such as {@code opening.queen-territory}. */
    public String key(Phase phase) {
        return (phase + "." + this).toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
