package make24.cli.options;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import make24.job.Failure;
import make24.table.Excerpt;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** A parsed command line, with typed access that fails in the user's words. */
public record Arguments(Command command, CommandLine line) {
    public static Arguments parse(Command command, String[] args) throws Failure {
        String seeHelp = "; see make24 " + command + " --help";
        Options options = new Options();
        for (Flag flag : command.flags()) {
            options.addOption(flag.toOption());
        }
        Arguments arguments;
        try {
            DefaultParser parser = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get();
            arguments = new Arguments(command, parser.parse(options, withValuesAttached(args, options)));
        } catch (UnrecognizedOptionException e) {
            throw Failure.usage(command + " has no option " + Excerpt.of(e.getOption()) + seeHelp);
        } catch (MissingArgumentException e) {
            throw Failure.usage("--" + e.getOption().getLongOpt() + " needs a value" + seeHelp);
        } catch (ParseException e) {
            throw Failure.usage(e.getMessage() + seeHelp);
        }
        for (Flag flag : command.flags()) {
            List<String> values = arguments.all(flag);
            // To generate, --target last is about the excluded files, and may stand beside the targets to draw.
            int given = flag == Flag.TARGET && command == Command.GENERATE
                    ? arguments.targets().size()
                    : values.size();
            if (given > 1 && !flag.isRepeatable()) {
                throw Failure.usage(flag + " is given more than once");
            }
            for (String value : values) {
                // The parser takes an unknown option for the value that is missing before it.
                if (value.startsWith("--") && value.matches("(?s)--[a-z][a-z-]*[a-z](=.*)?")) {
                    throw Failure.usage(flag + " needs a value, not " + Excerpt.of(value) + seeHelp);
                }
            }
        }
        return arguments;
    }

    /** The parser would take a value such as {@code -hard-} for {@code -h} and more short options. */
    private static String[] withValuesAttached(String[] args, Options options) {
        List<String> attached = new ArrayList<>(List.of(args));
        for (int i = 0; i + 1 < attached.size() && !attached.get(i).equals("--"); i++) {
            Option option = option(attached.get(i), options);
            String value = attached.get(i + 1);
            if (option != null
                    && option.hasArg()
                    && value.startsWith("-")
                    && !value.equals("--")
                    && option(value, options) == null) {
                attached.set(i, "--" + option.getLongOpt() + "=" + attached.remove(i + 1));
            }
        }
        return attached.toArray(new String[0]);
    }

    private static @Nullable Option option(String word, Options options) {
        return word.startsWith("-") ? options.getOption(word) : null;
    }

    public List<String> operands() {
        return line.getArgList();
    }

    public boolean has(Flag flag) {
        return line.hasOption(flag.longName());
    }

    public List<String> all(Flag flag) {
        String[] values = line.getOptionValues(flag.longName());
        return values == null ? List.of() : List.of(values);
    }

    @Nullable
    public String text(Flag flag) {
        return line.getOptionValue(flag.longName());
    }

    /** The values of {@code --target} other than {@code last}. */
    List<String> targets() {
        List<String> targets = new ArrayList<>();
        for (String value : all(Flag.TARGET)) {
            if (!value.equalsIgnoreCase("last")) {
                targets.add(value);
            }
        }
        return targets;
    }

    /** The comma-separated items of all of an option's values. */
    public List<String> items(Flag flag) {
        List<String> items = new ArrayList<>();
        for (String value : all(flag)) {
            for (String item : value.split(",", -1)) {
                items.add(item.strip());
            }
        }
        return items;
    }

    long number(Flag flag, long low, long high, long otherwise) throws Failure {
        String text = text(flag);
        return text == null ? otherwise : number(flag, text, low, high);
    }

    static long number(Flag flag, String text, long low, long high) throws Failure {
        try {
            long value = Long.parseLong(text.strip());
            if (value >= low && value <= high) {
                return value;
            }
        } catch (NumberFormatException e) {
            // The same message fits.
        }
        String bounds = high == Long.MAX_VALUE ? " of at least " + low : " from " + low + " to " + high;
        throw bad(flag, text, "a whole number" + (low == Long.MIN_VALUE ? "" : bounds));
    }

    public void refuseTogether(Flag one, Flag other) throws Failure {
        if (has(one) && has(other)) {
            throw Failure.usage("give " + one + " or " + other + ", not both");
        }
    }

    /** The options that can change a report, in a fixed order. */
    String identity() {
        StringBuilder identity = new StringBuilder(Help.VERSION).append(' ').append(command);
        for (Flag flag : command.flags()) {
            if (flag.changesReports() && has(flag)) {
                identity.append('\0').append(flag).append('\0').append(String.join("\0", all(flag)));
            }
        }
        return identity.toString();
    }

    public static <T> T choice(Flag flag, String text, T[] choices) throws Failure {
        StringJoiner names = new StringJoiner(", ", "one of ", "");
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(text)) {
                return choice;
            }
            names.add(choice.toString());
        }
        throw bad(flag, text, names.toString());
    }

    /** The library says what is wrong with a value, and this adds which option it was. */
    static <T> T parsed(Flag flag, Supplier<T> parser) throws Failure {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            throw Failure.usage(flag + ": " + e.getMessage());
        }
    }

    public static Path path(String text) throws Failure {
        try {
            if (!text.isEmpty()) {
                return Path.of(text);
            }
        } catch (InvalidPathException e) {
            throw Failure.usage(Excerpt.of(text) + " cannot be a file name in this locale; set LC_ALL=C.UTF-8");
        }
        throw Failure.usage("a file name is empty");
    }

    public static Failure bad(Flag flag, String text, String expected) {
        return Failure.usage(flag + " takes " + expected + ", not " + Excerpt.of(text));
    }
}
