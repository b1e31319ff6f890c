package quiver.app.cli;

import java.util.Locale;
import java.util.ResourceBundle;
import picocli.CommandLine;

/** Prints a command's help. Its words are in a bundle that only this loads, since picocli is slow to apply one. */
public final class Help {
    private Help() {}

    public static void print(CommandLine command, Console console) {
        Locale locale = console.locale().equals(Locale.ENGLISH) ? Locale.ROOT : console.locale();
        command.setResourceBundle(ResourceBundle.getBundle("quiver.app.messages.help", locale));
        String listing = command.<Subcommand>getCommand().helpListing().in(locale);
        // No command lists its exit statuses, so that section, the last before the examples, is free.
        command.getHelpSectionMap().put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_EXIT_CODE_LIST, help -> listing);
        command.usage(console.out(), CommandLine.Help.Ansi.OFF);
    }
}
