package quiver.app.cli;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A command that only holds others. Alone, it lists them. */
public abstract class CommandGroup extends Subcommand {
    /** Not injected by {@code @Spec}, since each kind of annotation that picocli reads costs milliseconds. */
    private @Nullable CommandLine ownParser;

    protected abstract List<Class<? extends Subcommand>> members();

    @Override
    protected int run() {
        Help.print(Objects.requireNonNull(ownParser), console());
        return ExitStatus.ANSWERED;
    }

    /** Registers only the member that {@code args} names, if any: each one costs start-up time. */
    public CommandLine parserFor(List<String> args) {
        CommandLine parser = new CommandLine(this);
        ownParser = parser;
        for (Class<? extends Subcommand> member : members()) {
            if (!args.isEmpty() && nameOf(member).equalsIgnoreCase(args.get(0))) {
                return parser.setSubcommandsCaseInsensitive(true)
                        .addSubcommand(nameOf(member), parserOf(member, args.subList(1, args.size())));
            }
        }
        members().forEach(member -> parser.addSubcommand(nameOf(member), parserOf(member, List.of())));
        return parser;
    }

    private static String nameOf(Class<?> member) {
        String words = member.getSimpleName().replace("Command", "");
        StringBuilder name = new StringBuilder();
        for (char letter : (words.equals("Amazons") ? words : words.replace("Amazons", "")).toCharArray()) {
            name.append(Character.isUpperCase(letter) && !name.isEmpty() ? "-" : "")
                    .append(letter);
        }
        return name.toString().toLowerCase(Locale.ROOT);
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
