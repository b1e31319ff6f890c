package quiver.lab.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.amazons.internal.AmazonsMessages.PLAYERS;
import static quiver.lab.internal.LabMessages.LAB;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.amazons.Position;
import quiver.support.Message;

class IncidentsTest {
    static List<Message> faults() {
        Message move = PLAYERS.say("awaited.move");
        List<Message> faults = new ArrayList<>(List.of(
                PLAYERS.say("fault.answer", "'d1 must leave before its move'"),
                PLAYERS.say("fault.lingered", ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<"),
                PLAYERS.say("fault.hung", "bestmove", "8s"),
                PLAYERS.say("fault.endless", PLAYERS.say("awaited.name")),
                PLAYERS.say("fault.early", PLAYERS.say("fault.exited", 9), move),
                PLAYERS.say("fault.early", PLAYERS.say("fault.closed"), move),
                LAB.say("fault.time", 12)));
        Position position = Position.fromFen("q3/4/*3/Q1Q1 w");
        for (String text : "a1-a9/a1 b1-b2/b1 a4-b4/a4 a1-a1/b1 a1-b3/a1 a1-a3/a1 a1-b1/d1".split(" ")) {
            Message why = position.faultOf(position.parseMove(text)).orElseThrow();
            faults.add(PLAYERS.say("fault.illegal", text, why));
        }
        return faults;
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aStoredFaultReadsAsItWasSaidInBothLanguages(Message fault) {
        Message withError = PLAYERS.say("fault.stderr", fault, "'closed its output'");
        for (Message said : List.of(fault, withError, LAB.say("with.input", withError, "move before its time"))) {
            Message read = Incidents.read(said.toString());
            assertThat(read).hasToString(said.toString());
            assertThat(read.in(Locale.CHINESE)).isEqualTo(said.in(Locale.CHINESE));
        }
    }

    @Test
    void aLateMoveIsTranslated() {
        assertThat(Incidents.read("Black took 210ms on move 4; its input was: go")
                        .in(Locale.CHINESE))
                .isEqualTo("黑方在第 4 步用了 210ms；它收到的输入是：go");
    }

    @Test
    void otherWordsStayAsTheyAre() {
        for (String stored : List.of("gave up", "x before its ".repeat(5000))) {
            assertThat(Incidents.read(stored).in(Locale.CHINESE)).isEqualTo(stored);
        }
    }
}
