package quiver.app.cli;

import static quiver.app.cli.CliMessages.CLI;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** Words picocli's refusals, which it gives in English alone. */
public final class ArgumentErrors {
    private ArgumentErrors() {}

    public static Message describe(ParameterException e) {
        if (e.getCause() instanceof BadInputException cause && e.getArgSpec() instanceof OptionSpec option) {
            return Messages.placed(option.longestName(), cause.reason());
        }
        CommandLine command = e.getCommandLine();
        Message hint = CLI.say("see.help", command.getCommandSpec().qualifiedName());
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            List<String> known = new ArrayList<>(command.getSubcommands().keySet());
            known.addAll(command.getCommandSpec().optionsMap().keySet());
            Message suggestion = Messages.suggestion(word, known);
            return CLI.say("unexpected", Text.quote(word), suggestion.equals(Messages.NONE) ? hint : suggestion);
        }
        return Messages.concat(cause(e), hint);
    }

    private static Message cause(ParameterException e) {
        if (e instanceof MissingParameterException missing) {
            return CLI.say(
                    "argument.missing",
                    Messages.list(missing.getMissing().stream()
                            .map(ArgumentErrors::usageOf)
                            .toList()));
        }
        if (e instanceof OverwrittenOptionException twice) {
            return CLI.say("argument.twice", usageOf(twice.getOverwritten()));
        }
        ArgSpec argument = e.getArgSpec();
        if (argument == null) {
            return CLI.say("argument.wrong", Text.printable(String.valueOf(e.getMessage())));
        }
        Class<?> type = argument.auxiliaryTypes()[0];
        return CLI.say(
                "argument.value",
                argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel(),
                expected(type),
                Text.quote(String.valueOf(e.getValue())));
    }

    private static Message expected(Class<?> type) {
        if (type.isEnum()) {
            return CLI.say(
                    "type.choice",
                    Messages.list(Stream.of(type.getEnumConstants())
                            .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                            .toList()));
        }
        return switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
            case "int", "integer" -> CLI.say("type.int");
            case "long" -> CLI.say("type.long");
            case "double" -> CLI.say("type.double");
            case "boolean" -> CLI.say("type.boolean");
            default -> CLI.say("type.path");
        };
    }

    private static String usageOf(ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? option.longestName() + (option.arity().max() == 0 ? "" : " " + option.paramLabel())
                : argument.paramLabel();
    }
}
