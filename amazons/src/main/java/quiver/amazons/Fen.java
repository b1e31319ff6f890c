package quiver.amazons;

import static quiver.amazons.internal.AmazonsMessages.BOARD;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** Positions as text: ranks from the top, then the side to move. Later fields and pockets are ignored. */
final class Fen {
    private Fen() {}

    static Position parse(String fen) {
        String[] fields = Text.halfWidth(fen).strip().split("\\s+");
        try {
            if (fen.contains("½")) {
                throw BOARD.badInput("fen.half");
            }
            return board(fields[0]).withSideToMove(fields.length < 2 ? Side.WHITE : side(fields[1]));
        } catch (BadInputException e) {
            throw new BadInputException(BOARD.say("fen.bad", Text.quote(fen), e.reason()), e);
        }
    }

    private static Side side(String field) {
        return switch (field.toLowerCase(Locale.ROOT)) {
            case "w" -> Side.WHITE;
            case "b" -> Side.BLACK;
            default -> throw BOARD.badInput("fen.side", Text.quote(field));
        };
    }

    private static Position board(String field) {
        String[] rows = field.replaceFirst("\\[[Pp]*]$", "").split("/", -1);
        boolean pocketRow = rows.length == Position.LARGEST_SIDE + 1 && rows[rows.length - 1].matches("[Pp]*");
        int height = rows.length - (pocketRow ? 1 : 0);
        Position position = Position.empty(row(rows[0], height).size(), height);
        for (int rank = 0; rank < height; rank++) {
            List<Piece> row = row(rows[height - 1 - rank], rank + 1);
            if (row.size() != position.width()) {
                throw BOARD.badInput("fen.uneven", rank + 1, row.size(), height, position.width());
            }
            for (int file = 0; file < row.size(); file++) {
                if (row.get(file) != Piece.NONE) {
                    position = position.with(new Square(file, rank), row.get(file));
                }
            }
        }
        return position;
    }

    private static List<Piece> row(String text, int rank) {
        List<Piece> row = new ArrayList<>();
        int run = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9' && (run > 0 || c != '0')) {
                int longer = run * 10 + c - '0';
                for (; run < longer && row.size() <= Position.LARGEST_SIDE; run++) {
                    row.add(Piece.NONE);
                }
            } else {
                run = 0;
                row.add(piece(c, rank));
            }
            if (row.size() > Position.LARGEST_SIDE) {
                throw BOARD.badInput("fen.wide", rank);
            }
        }
        return row;
    }

    private static Piece piece(char c, int rank) {
        return switch (c) {
            case 'Q' -> Piece.WHITE_AMAZON;
            case 'q' -> Piece.BLACK_AMAZON;
            case '*', 'x', 'X', '#', 'p', 'P' -> Piece.ARROW;
            case '.' -> Piece.NONE;
            default -> throw BOARD.badInput("fen.symbol", rank, Text.quote(String.valueOf(c)));
        };
    }

    static String format(Position position) {
        StringBuilder fen = new StringBuilder(64);
        for (int rank = position.height() - 1; rank >= 0; rank--) {
            int run = 0;
            for (int file = 0; file < position.width(); file++) {
                Piece piece = position.at(file, rank);
                if (piece != Piece.NONE) {
                    (run > 0 ? fen.append(run) : fen).append(piece.symbol());
                }
                run = piece == Piece.NONE ? run + 1 : 0;
            }
            (run > 0 ? fen.append(run) : fen).append(rank > 0 ? '/' : ' ');
        }
        return fen.append(position.sideToMove() == Side.WHITE ? 'w' : 'b').toString();
    }
}
