package quiver.app.server.learning;

import static quiver.app.server.http.Refusal.SERVER;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.support.Message;
import quiver.theory.internal.teaching.AmazonsPuzzles;
import quiver.theory.internal.teaching.Exercise;
import quiver.theory.internal.teaching.HeapPuzzles;
import quiver.theory.internal.teaching.Lesson;

/** {@code /api/learn/exercise}: a lesson, or a puzzle. */
public final class ExerciseRoute {
    public static final Route ROUTE = Route.search("learn/exercise", ExerciseRoute::answer);

    /** {@code lessons} are the titles of the whole path. */
    public record Posed(
            String position,
            boolean misere,
            boolean boards,
            Message title,
            Message task,
            Optional<Message> reason,
            List<Message> lessons) {}

    private ExerciseRoute() {}

    private static Posed answer(Request request) {
        String track = request.text("track", "lessons");
        int step = request.number("step", 1, track.equals("lessons") ? Lesson.values().length : 1_000_000, 1);
        int seed = request.number("seed", 0, Integer.MAX_VALUE, 0);
        Exercise exercise = switch (track) {
            case "lessons" -> Lesson.values()[step - 1].exercise();
            case "heaps" -> HeapPuzzles.of(step, seed, request.budget());
            case "amazons" -> AmazonsPuzzles.of(step, seed, request.budget());
            default -> throw SERVER.badInput("type", "track", "lessons | heaps | amazons");
        };
        return new Posed(
                exercise.position(),
                exercise.misere(),
                exercise.isOfBoards(),
                exercise.title(),
                exercise.task(),
                exercise.reason(),
                Arrays.stream(Lesson.values())
                        .map(lesson -> lesson.exercise().title())
                        .toList());
    }
}
