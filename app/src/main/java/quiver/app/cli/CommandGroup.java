package quiver.app.cli;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

/** A command that only holds others. Alone, it lists them. */
public abstract class CommandGroup extends Subcommand {
    protected abstract List<Class<? extends Subcommand>> members();

    @Override
    protected int run() {
        parserFor(List.of()).usage(out(), CommandLine.Help.Ansi.OFF);
        return ExitStatus.ANSWERED;
    }

    /** Registers only the member that {@code args} names, if any: each one costs start-up time. */
    public final CommandLine parserFor(List<String> args) {
        CommandLine parser = new CommandLine(this);
        for (Class<? extends Subcommand> member : members()) {
            if (!args.isEmpty() && nameOf(member).equalsIgnoreCase(args.get(0))) {
                return parser.addSubcommand(args.get(0), parserOf(member, args.subList(1, args.size())));
            }
        }
        members().forEach(member -> parser.addSubcommand(nameOf(member), parserOf(member, List.of())));
        return parser;
    }

    private static String nameOf(Class<?> member) {
        return member.getSimpleName()
                .replaceAll("^Amazons(?!Command)|Command$", "")
                .toLowerCase(Locale.ROOT);
    }

    private static CommandLine parserOf(Class<? extends Subcommand> member, List<String> args) {
        try {
            var constructor = member.getDeclaredConstructor();
            constructor.setAccessible(true);
            Subcommand command = constructor.newInstance();
            return command instanceof CommandGroup group ? group.parserFor(args) : new CommandLine(command);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(member + " needs a constructor without arguments", e);
        }
    }
}
