package make24.cli.options;

import java.util.Objects;
import make24.spelling.Words;
import make24.task.CheckTask;

/** What {@code --help} and {@code --version} print. */
public final class Help {
    public static final String VERSION =
            Objects.toString(Help.class.getPackage().getImplementationVersion(), "unpackaged");

    public static final String OVERVIEW = """
        make24 solves, checks and generates puzzles of the 24 game and Countdown, exactly.

        Usage:
          make24 solve [INPUT...] [options]                  solve every row
          make24 check [INPUT...] --answer COLUMN [options]  grade the answers in every row
          make24 reach [INPUT...] --target LOW-HIGH          count the targets that each hand makes
          make24 generate --count N [options]                draw new puzzles
          make24 COMMAND --help                              a command's options and examples
          make24 --version

        Examples:
          make24 solve --puzzle "3 3 8 8"
          make24 solve puzzles.csv -o solved.csv -o solved.json
        """;

    private static final String EXIT_CODES = """

        Exit codes: 0 every row has a result; 1 the run failed; 2 wrong usage;
        3 some rows are invalid or were given up; 4 another run is writing the same report.
        """;

    private static final int WIDTH = 100;
    private static final int INDENT = 26;

    private Help() {}

    public static String of(Command command) {
        StringBuilder help = new StringBuilder(introduction(command));
        for (Command.Group group : command.groups()) {
            help.append('\n').append(group.title()).append(":\n");
            for (Flag flag : group.flags()) {
                help.append(wrapped("  " + flag.usage(), meaning(flag, command)));
            }
        }
        return help + EXIT_CODES;
    }

    private static String introduction(Command command) {
        return switch (command) {
            case SOLVE -> """
                Usage: make24 solve [INPUT...] [options]

                Solves every row. INPUT is a file or a folder, or - or nothing for standard input.
                Several files are one table; with --out-dir, each gets a report of its own.

                Examples:
                  make24 solve puzzles.csv -o solved.csv -o solved.json
                  make24 solve --puzzle "3 3 8 8" --with steps
                  make24 solve games.csv --rules tv-countdown
                  make24 solve set.jsonl --numbers input --target last --unique -o clean.jsonl
                  make24 solve class.xlsx --with steps --title "Week 3" -o cards.html --key key.html
                  make24 solve inbox --out-dir reports --format csv,json -q
                """;
            case CHECK -> """
                Usage: make24 check [INPUT...] --answer COLUMN [options]

                Finds the answer in each response, and grades it exactly. From a pipe, it answers each row at once.

                Examples:
                  make24 check rollouts.jsonl --answer responses --pass-at 1,8 --by size -o graded.jsonl
                  make24 check log.json --records results --answer outputs.text --with extracted
                  make24 check batch.jsonl --puzzles test.csv --on custom_id=id --answer text
                  make24 check form.csv --puzzles sheet.csv --answer 3..14 --by Name -o marks.html
                """;
            case REACH -> """
                Usage: make24 reach [INPUT...] --target LOW-HIGH [options]

                Counts the targets of a range that each hand makes, and lists those that it misses.

                Examples:
                  make24 reach --puzzle "4 4 4 4" --target 1-100
                  make24 reach tiles.csv --rules tv-countdown --target 101-999 -o counts.csv
                """;
            case GENERATE -> """
                Usage: make24 generate --count N [options]

                Draws different puzzles, uniformly from all that qualify, and solves them.

                Examples:
                  make24 generate --count 12 --difficulty easy,medium,hard -o cards.html --key key.html
                  make24 generate --count 100000 --range 1-99 --target 10-100 --seed 7 -o train.parquet
                  make24 generate --count 50 --rules tv-countdown
                """;
        };
    }

    /** A few options take other values in other commands. */
    private static String meaning(Flag flag, Command command) {
        return switch (flag) {
            case TARGET ->
                switch (command) {
                    case SOLVE -> flag.help() + " LOW-HIGH gives a record for each target.";
                    case CHECK -> flag.help();
                    case REACH -> "The targets, as LOW-HIGH. Required.";
                    case GENERATE ->
                        "The target, or a range such as 10-100. Default: 24, or 101-999 under tv-countdown. Also give --target last if the numbers of an excluded file end with their target.";
                };
            case WITH ->
                command == Command.CHECK ? "More fields: any of " + Words.and(CheckTask.EXTRAS) + "." : flag.help();
            case ONLY ->
                command == Command.CHECK
                        ? "Keep only these verdicts, as in correct; or only the puzzles that are solved, or unsolvable."
                        : flag.help();
            case FORMAT -> command == Command.GENERATE ? "The format of standard output. Default: csv." : flag.help();
            default -> flag.help();
        };
    }

    private static String wrapped(String start, String text) {
        StringBuilder lines = new StringBuilder(start).append(" ".repeat(Math.max(1, INDENT - 1 - start.length())));
        int lineStart = 0;
        for (String word : text.split(" ", -1)) {
            if (lines.length() - lineStart + 1 + word.length() > WIDTH) {
                lineStart = lines.length() + 1;
                lines.append('\n').append(" ".repeat(INDENT - 1));
            }
            lines.append(' ').append(word);
        }
        return lines.append('\n').toString();
    }
}
