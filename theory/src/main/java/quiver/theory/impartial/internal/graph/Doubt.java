package quiver.theory.impartial.internal.graph;

/** The ways in which a graph file may have been meant otherwise than it was read. Each has a note for the user. */
enum Doubt {
    READ_AS_COUNT,
    READ_AS_EDGE,
    READ_AS_HEADER,
    READ_AS_TITLE,
    READ_AS_NEIGHBOURS,
    READ_AS_NAMES,
    READ_AS_COMMENT,
    ENDS_IN_COMMENT,
    SIGN_IN_NAME,
    LOOKALIKES,
    ENCODING_GUESSED
}
