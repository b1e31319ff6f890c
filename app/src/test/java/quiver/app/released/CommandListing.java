package quiver.app.released;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine;
import quiver.app.Main;
import quiver.app.Run;
import quiver.theory.impartial.Games;

/** Every command and flag, and the names of games and judges' formats. */
final class CommandListing {
    private CommandListing() {}

    static Set<String> lines() {
        Set<String> lines = new TreeSet<>();
        add("quiver", new Main().parserFor(List.of()), lines);
        Games.forms().forEach(form -> lines.add("game " + form));
        Run.of("judge").answer().lines().forEach(line -> lines.add("format " + line.split(" ")[0]));
        return lines;
    }

    private static void add(String command, CommandLine parser, Set<String> lines) {
        lines.add(command);
        parser.getCommandSpec()
                .optionsMap()
                .forEach((name, option) ->
                        lines.add(command + " " + name + (option.arity().min() > 0 ? " VALUE" : "")));
        parser.getSubcommands().forEach((name, inner) -> add(command + " " + name, inner, lines));
    }
}
