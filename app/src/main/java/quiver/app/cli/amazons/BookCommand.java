package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.internal.book.Book;
import quiver.amazons.internal.book.BookFile;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.amazons.BookReport;
import quiver.lab.internal.book.BookBuilder;
import quiver.support.Budget;

final class BookCommand extends AnswerCommand {
    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--book", paramLabel = "FILE")
    private @Nullable Path file;

    @Option(names = "--extend", paramLabel = "N")
    private int positions;

    @Option(names = "--nodes", paramLabel = "N")
    private int nodes = 100_000;

    @Option(names = "--prove")
    private boolean proves;

    @Override
    protected int run() {
        Game game = given.record(console()).game();
        Ranges.within("--extend", positions, 0, Integer.MAX_VALUE);
        Ranges.within("--nodes", nodes, 1, Integer.MAX_VALUE);
        Book book;
        if (positions > 0 || proves) {
            book = extended(game);
        } else {
            book = file == null ? BookFile.bundled() : BookFile.read(file);
        }
        return answer(BookReport.of(book, game.position()));
    }

    private Book extended(Game game) {
        if (file == null) {
            throw AMAZONS.badInput("book.file");
        }
        BookBuilder builder = new BookBuilder(file);
        Budget budget = options.applyTo(console().interruptibleBudget(), Long.MAX_VALUE);
        if (proves) {
            builder.prove(game, budget);
        }
        builder.extend(game, positions, nodes, new Engine(options.settings()), budget);
        return builder.book();
    }
}
