package quiver.workbench.internal.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.ChildProcess;
import quiver.support.internal.ChildProcess.Event;
import quiver.support.internal.ChildProcess.Reply;
import quiver.support.internal.Text;
import quiver.support.internal.time.DurationText;
import quiver.theory.impartial.Phrase;
import quiver.workbench.internal.check.Counterexample.Problem;
import quiver.workbench.internal.text.CheckWording;

/** The user's program, which is started afresh for each list of cases. Blank lines and spacing do not count. */
record Candidate(String command, Duration timeLimit, Exam exam) {
    private static final int MOST_CHARACTERS = 2_000_000;
    /** A run is cut short at about this many numbers, so that a fair program is well within its time. */
    private static final int NUMBERS_A_RUN = 10_000;

    private static final int NOT_EXECUTABLE = 126;
    private static final int NOT_FOUND = 127;
    private static final int FIRST_SIGNAL = 128;

    /** Divides cases into runs that keep to the problem's bounds, and hold at most {@code mostCases} each. */
    List<List<Case>> runsOf(List<Case> cases, int mostCases) {
        int most = Math.min(mostCases, exam.mostCasesARun());
        List<List<Case>> runs = new ArrayList<>();
        for (int from = 0, to = 0; from < cases.size(); from = to) {
            for (int numbers = 0; to < cases.size() && to - from < most && numbers < NUMBERS_A_RUN; to++) {
                numbers += cases.get(to).numbers().length;
            }
            runs.add(cases.subList(from, to));
        }
        return runs;
    }

    Optional<Failure> run(List<Case> cases) {
        List<String> expected = exam.answers(cases);
        String input = exam.input(cases);
        try (ChildProcess program = ChildProcess.start(command, MOST_CHARACTERS)) {
            Budget clock = Budget.standard().withTime(timeLimit);
            program.send(input);
            program.endInput();
            List<String> output = new ArrayList<>();
            Reply reply = program.readLine(timeLimit);
            for (;
                    reply.isLine() && !clock.isSpent();
                    reply = program.readLine(Duration.ofNanos(clock.remainingNanos()))) {
                if (!reply.line().isBlank() && output.size() <= expected.size()) {
                    output.add(reply.line().strip().replaceAll("\\s+", " "));
                }
            }
            boolean overflowed = reply.event() == Event.OVERFLOWED;
            OptionalInt status =
                    program.exitStatus(Duration.ofNanos(overflowed ? 0 : Math.max(0, clock.remainingNanos())));
            Failure whole = new Failure(
                    Problem.ENDLESS_OUTPUT, CheckWording.ENDLESS_OUTPUT.with(), cases, output, program.errorTail());
            return overflowed ? Optional.of(whole) : judge(whole, expected, status);
        }
    }

    private Optional<Failure> judge(Failure run, List<String> expected, OptionalInt status) {
        List<String> output = run.output();
        if (output.isEmpty() && (status.orElse(0) == NOT_FOUND || status.orElse(0) == NOT_EXECUTABLE)) {
            throw new BadInputException("cannot run " + Text.quote(command) + ": " + Text.printable(run.errors()));
        }
        int linesACase = expected.size() / run.cases().size();
        // A program that dies may leave its last line half written.
        int whole = Math.min(expected.size(), status.orElse(1) == 0 ? output.size() : output.size() - 1);
        for (int i = 0; i < whole; i++) {
            if (!exam.isSameAnswer(expected.get(i), output.get(i))) {
                int cases = i / linesACase + 1;
                List<String> printed = output.subList(0, Math.min(output.size(), cases * linesACase));
                return Optional.of(new Failure(
                        Problem.WRONG_ANSWER,
                        CheckWording.WRONG_ANSWER.with(),
                        run.cases().subList(0, cases),
                        printed,
                        run.errors()));
            }
        }
        if (status.isEmpty()) {
            return as(Problem.TIMEOUT, CheckWording.TIMEOUT.with(DurationText.of(timeLimit)), run);
        }
        if (status.getAsInt() != 0) {
            int code = status.getAsInt();
            CheckWording crash = code > FIRST_SIGNAL ? CheckWording.CRASH_BY_SIGNAL : CheckWording.CRASH;
            return as(Problem.CRASH, crash.with(code, code - FIRST_SIGNAL), run);
        }
        if (output.size() < expected.size()) {
            return as(Problem.MISSING_OUTPUT, CheckWording.MISSING_OUTPUT.with(), run);
        }
        return output.size() > expected.size()
                ? as(Problem.EXTRA_OUTPUT, CheckWording.EXTRA_OUTPUT.with(), run)
                : Optional.empty();
    }

    private static Optional<Failure> as(Problem problem, Phrase detail, Failure run) {
        return Optional.of(new Failure(problem, detail, run.cases(), run.output(), run.errors()));
    }
}
