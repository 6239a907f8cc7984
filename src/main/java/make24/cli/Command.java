package make24.cli;

import static make24.cli.Flag.ANSWER;
import static make24.cli.Flag.BY;
import static make24.cli.Flag.COUNT;
import static make24.cli.Flag.DELIMITER;
import static make24.cli.Flag.DIFFICULTY;
import static make24.cli.Flag.EFFORT;
import static make24.cli.Flag.ENCODING;
import static make24.cli.Flag.EXCLUDE;
import static make24.cli.Flag.FACES;
import static make24.cli.Flag.FORMAT;
import static make24.cli.Flag.FRACTIONS;
import static make24.cli.Flag.HEADER;
import static make24.cli.Flag.HELP;
import static make24.cli.Flag.INPUT_FORMAT;
import static make24.cli.Flag.KEY;
import static make24.cli.Flag.MAX_INVALID;
import static make24.cli.Flag.MAX_SOLUTIONS;
import static make24.cli.Flag.NO_HEADER;
import static make24.cli.Flag.NUMBERS;
import static make24.cli.Flag.ONLY;
import static make24.cli.Flag.OPERATORS;
import static make24.cli.Flag.OUTPUT;
import static make24.cli.Flag.OUT_DIR;
import static make24.cli.Flag.PASS_AT;
import static make24.cli.Flag.PATTERN;
import static make24.cli.Flag.PUZZLE;
import static make24.cli.Flag.QUIET;
import static make24.cli.Flag.RANGE;
import static make24.cli.Flag.RECORDS;
import static make24.cli.Flag.RULES;
import static make24.cli.Flag.SEED;
import static make24.cli.Flag.SHEET;
import static make24.cli.Flag.SHUFFLE;
import static make24.cli.Flag.SIZE;
import static make24.cli.Flag.SUMMARY;
import static make24.cli.Flag.TARGET;
import static make24.cli.Flag.TARGET_COLUMN;
import static make24.cli.Flag.THREADS;
import static make24.cli.Flag.TITLE;
import static make24.cli.Flag.UNIQUE;
import static make24.cli.Flag.UNSOLVABLE;
import static make24.cli.Flag.VERBATIM;
import static make24.cli.Flag.VERSION;
import static make24.cli.Flag.WITH;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import make24.job.Failure;
import make24.table.Excerpt;

/** The commands, each with its own options. */
enum Command {
    SOLVE,
    CHECK,
    REACH,
    GENERATE;

    /** Options that help shows together. */
    record Group(String title, List<Flag> flags) {
        Group(String title, Flag... flags) {
            this(title, List.of(flags));
        }
    }

    static Command named(String name) throws Failure {
        for (Command command : values()) {
            if (command.toString().equals(name)) {
                return command;
            }
        }
        throw Failure.usage(
                Excerpt.of(name) + " is not a command; start with " + Words.or(values()) + ", or see --help");
    }

    List<Group> groups() {
        Group game = new Group("The game", RULES, OPERATORS, FACES, FRACTIONS);
        Group file =
                new Group("Reading the file", INPUT_FORMAT, SHEET, RECORDS, DELIMITER, HEADER, NO_HEADER, ENCODING);
        Group run = new Group("The run", OUT_DIR, MAX_INVALID, SUMMARY, THREADS, EFFORT, QUIET, HELP, VERSION);
        return switch (this) {
            case SOLVE ->
                List.of(
                        new Group("The puzzles", PUZZLE, NUMBERS, PATTERN, TARGET, TARGET_COLUMN),
                        game,
                        new Group("Reports", OUTPUT, FORMAT, WITH, KEY, TITLE, VERBATIM),
                        new Group("Filters and counts", ONLY, UNIQUE, EXCLUDE, BY),
                        file,
                        run);
            case CHECK ->
                List.of(
                        new Group("The answers and their puzzles", ANSWER, NUMBERS, PATTERN, TARGET, TARGET_COLUMN),
                        game,
                        new Group("Reports", OUTPUT, FORMAT, WITH, TITLE, VERBATIM),
                        new Group("Scores and filters", BY, PASS_AT, ONLY, UNIQUE, EXCLUDE),
                        file,
                        run);
            case REACH ->
                List.of(
                        new Group("The hands and targets", TARGET, PUZZLE, NUMBERS, PATTERN),
                        game,
                        new Group("Reports", OUTPUT, FORMAT, TITLE, VERBATIM),
                        new Group("Filters", UNIQUE, EXCLUDE),
                        file,
                        run);
            case GENERATE ->
                List.of(
                        new Group(
                                "The set",
                                COUNT,
                                SEED,
                                SIZE,
                                RANGE,
                                TARGET,
                                DIFFICULTY,
                                MAX_SOLUTIONS,
                                UNSOLVABLE,
                                SHUFFLE),
                        game,
                        new Group("Reports", OUTPUT, FORMAT, WITH, KEY, TITLE, VERBATIM),
                        new Group(
                                "Excluded files",
                                EXCLUDE,
                                NUMBERS,
                                PATTERN,
                                TARGET_COLUMN,
                                INPUT_FORMAT,
                                SHEET,
                                RECORDS,
                                DELIMITER,
                                HEADER,
                                NO_HEADER,
                                ENCODING),
                        new Group("The run", SUMMARY, THREADS, EFFORT, QUIET, HELP, VERSION));
        };
    }

    Set<Flag> flags() {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        for (Group group : groups()) {
            flags.addAll(group.flags());
        }
        return flags;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
