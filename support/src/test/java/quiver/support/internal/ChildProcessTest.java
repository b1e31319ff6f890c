package quiver.support.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import quiver.support.internal.ChildProcess.Event;

@EnabledOnOs(OS.LINUX)
class ChildProcessTest {
    private static final Duration AMPLE = Duration.ofSeconds(20);

    @Test
    void holdsADialogue() {
        try (ChildProcess child = ChildProcess.start("cat; echo oops >&2; exit 7")) {
            child.sendLine("你好\r");
            assertThat(child.readLine(AMPLE).line()).isEqualTo("你好");
            assertThat(child.readLine(Duration.ofMillis(20)).event()).isEqualTo(Event.TIMED_OUT);
            child.send("last");
            child.endInput();
            assertThat(child.readLine(AMPLE).line()).isEqualTo("last");
            assertThat(child.readLine(AMPLE).event()).isEqualTo(Event.ENDED);
            assertThat(child.readLine(AMPLE).event()).isEqualTo(Event.ENDED);
            assertThat(child.exitStatus(AMPLE)).hasValue(7);
            assertThat(child.errorTail()).isEqualTo("oops");
        }
    }

    @Test
    void cutsOffEndlessOutput() {
        try (ChildProcess child = ChildProcess.start("yes", 2)) {
            assertThat(child.readLine(AMPLE).line()).isEqualTo("y");
            assertThat(child.readLine(AMPLE).event()).isEqualTo(Event.OVERFLOWED);
        }
        try (ChildProcess child = ChildProcess.start("cat /dev/zero")) {
            assertThat(child.readLine(AMPLE).event()).isEqualTo(Event.OVERFLOWED);
        }
    }

    @Test
    void leavesNoOrphanBehind() throws InterruptedException {
        Path status;
        try (ChildProcess child = ChildProcess.start("(sleep 60 & echo $!)")) {
            status = Path.of("/proc", child.readLine(AMPLE).line(), "stat");
            assertThat(child.exitStatus(AMPLE)).hasValue(0);
            assertThat(isRunning(status)).isTrue();
        }
        for (int tries = 0; tries < 200 && isRunning(status); tries++) {
            Thread.sleep(10);
        }
        assertThat(isRunning(status)).isFalse();
    }

    private static boolean isRunning(Path status) {
        try {
            return !Files.readString(status).contains(") Z ");
        } catch (IOException gone) {
            return false;
        }
    }
}
