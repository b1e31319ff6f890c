package quiver.workbench.internal.rules.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.Budget;
import quiver.theory.impartial.Position;
import quiver.workbench.internal.rules.RuleGame;
import quiver.workbench.internal.rules.duel.Duel;
import quiver.workbench.internal.rules.model.Role;

class SketchTest {
    private static Position positionOf(RuleGame game, String words) {
        Position position = Position.parse("rules " + words, name -> game, () -> "");
        return Duel.isNeededFor(position) ? Duel.of(position, Role.LEFT).position() : position;
    }

    private static List<String> touches(Position position) {
        Sketch sketch = Sketch.of(position.terms(), 0, 0).orElseThrow();
        List<String> all = new ArrayList<>();
        position.moves(0)
                .forEach(move -> all.add(sketch.touchedBy(move).toString().replace(" ", "")));
        return all;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a, b            ; -> (a - 1, b - 1)                           ; 3 4         ; [[0,1]]
            k, a[]          ; -> (k + 1, replace(a, 1, 0))                ; 9 5 5 5     ; [[2]]
            a[]             ; -> (a + [1])                                ; 5 5         ; []
            a[]             ; -> (a[1:-1])                                ; 1 2 3 4     ; [[0,3]]
            a: bag          ; -> (replace(a, 1, 0))                       ; 2 7 7 7     ; [[1],[2],[3]]
            s: word         ; -> (s[2:])                                  ; ababc       ; [[0,1],[1,2],[2,3]]
            s: word         ; -> (s[:1]) + (s[3:])                        ; aaaaa       ; [[1,2]]
            s: word         ; -> (s[:1] + "z" + s[3:])                    ; abcd        ; [[1,2]]
            g: grid ".#"    ; -> (replace(g, 1, 0, '#'))                  ; ../..       ; [[2]]
            g: grid ".#"    ; -> (p) for p in split(replace(g, 0, 2, '#'), '#') ; ..../##.# ; [[2]]
            g: grid "abcd#" ; -> (g[1:])                                  ; ab/cd       ; [[0,1]]
            t: tree         ; -> (cut(t, 1))                              ; (()()(())) ; [[1],[2]]
            t: tree         ; -> (u) for u in t                           ; (()(()))    ; [[0]]
            t: tree of "WB" ; -> (replace(t, 2, 'B'))                     ; W(W(W()))   ; [[2]]
            t: tree of numbers ; -> (replace(t, 1, 9))                    ; 2(2()2()5()) ; [[1],[2]]
            t: unrooted tree ; -> (cut(t, size(t) - 1))                   ; ((())())    ; [[1],[3]]
            """)
    void aMoveTouchesTheCellsThatItCouldHaveChanged(String parameters, String move, String words, String expected) {
        RuleGame game = RuleGame.of("rules", "game g(" + parameters + ")\nmove " + move, Budget.standard());
        assertThat(touches(positionOf(game, words))).containsExactly(expected);
    }

    @Test
    void everyExampleHasAStartToDrawAndAnInputLineThatItCanRead() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("..", "examples"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".game")).toList()) {
                String text = Files.readString(file);
                RuleGame game = RuleGame.of("rules", text, Budget.standard());
                Position start = positionOf(game, game.example(Map.of()).orElseThrow(() -> new AssertionError(file)));
                assertThat(touches(start)).as(file + " at " + start).isNotEmpty();
                if (!text.contains("\ninput ")) {
                    String formatted = text + "\ninput tests, " + game.usualInput();
                    assertThat(RuleGame.of("rules", formatted, Budget.standard())
                                    .name())
                            .isEqualTo(game.name());
                }
            }
        }
    }
}
