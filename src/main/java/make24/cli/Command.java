package make24.cli;

import java.io.IOException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import make24.job.Failure;
import make24.table.Excerpt;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.help.HelpFormatter;
import org.apache.commons.cli.help.TextHelpAppendable;

/** The commands, with the options that each takes and its help. */
enum Command {
    SOLVE("""
            Usage: make24 solve [INPUT...] [options]

            Solves every row of a CSV, TSV, text, JSON or JSON Lines file, gzipped or not.
            INPUT is a file, or - or nothing for standard input. With --out-dir, give any
            number of files and folders.

            Examples:
              make24 solve puzzles.csv -o solved.csv -o solved.json
              make24 solve --puzzle "3 3 8 8" --with steps
              make24 solve games.csv --rules tv-countdown
              make24 solve set.jsonl --numbers input --target last --unique -o clean.jsonl
              make24 solve class.csv --with solutions,difficulty --title "Week 3" -o key.html
              make24 solve inbox --out-dir reports --format csv,json -q
            """),
    CHECK("""
            Usage: make24 check [INPUT] --answer COLUMN [options]

            Finds the answer in each row's response, and grades it exactly.

            Examples:
              make24 check responses.jsonl --answer response -o graded.jsonl
              make24 check homework.csv --answer 5 --rules whole -o marks.html
            """),
    GENERATE("""
            Usage: make24 generate --count N [options]

            Draws different puzzles, uniformly from all that qualify, and solves them.

            Examples:
              make24 generate --count 20 --difficulty hard -o sheet.html
              make24 generate --count 100000 --range 1-99 --target 10-100 --seed 7 -o train.jsonl
              make24 generate --count 50 --rules tv-countdown
            """);

    private static final int HELP_WIDTH = 100;

    private final String introduction;

    Command(String introduction) {
        this.introduction = introduction;
    }

    static Command named(String name) throws Failure {
        for (Command command : values()) {
            if (command.toString().equals(name)) {
                return command;
            }
        }
        throw Failure.usage(Excerpt.of(name) + " is not a command; start with solve, check or generate, or see --help");
    }

    Set<Flag> flags() {
        Set<Flag> flags = EnumSet.allOf(Flag.class);
        if (this != GENERATE) {
            flags.removeAll(EnumSet.range(Flag.COUNT, Flag.UNSOLVABLE));
        }
        flags.removeAll(
                switch (this) {
                    case SOLVE -> EnumSet.of(Flag.ANSWER);
                    case CHECK -> EnumSet.of(Flag.PUZZLE, Flag.WITH);
                    case GENERATE ->
                        EnumSet.of(
                                Flag.ANSWER,
                                Flag.PUZZLE,
                                Flag.OUT_DIR,
                                Flag.TARGET_COLUMN,
                                Flag.NUMBERS,
                                Flag.ONLY,
                                Flag.UNIQUE,
                                Flag.INPUT_FORMAT,
                                Flag.DELIMITER,
                                Flag.HEADER,
                                Flag.NO_HEADER,
                                Flag.MAX_INVALID);
                });
        return flags;
    }

    Options options() {
        Options options = new Options();
        for (Flag flag : flags()) {
            options.addOption(flag.toOption());
        }
        return options;
    }

    String help() throws IOException {
        StringBuilder table = new StringBuilder();
        TextHelpAppendable text = new TextHelpAppendable(table);
        text.setMaxWidth(HELP_WIDTH);
        HelpFormatter.builder()
                .setShowSince(false)
                .setHelpAppendable(text)
                .get()
                .printOptions(options().getOptions());
        return introduction + "\n" + table.toString().replaceAll(" +\n", "\n").stripTrailing() + """


                Exit codes: 0 every row has a result; 1 the run failed; 2 wrong usage;
                3 some rows are invalid or were given up; 4 another run is writing the same report.
                """;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
