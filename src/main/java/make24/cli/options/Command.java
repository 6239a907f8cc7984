package make24.cli.options;

import static make24.cli.options.Flag.ALLOW;
import static make24.cli.options.Flag.ANSWER;
import static make24.cli.options.Flag.BY;
import static make24.cli.options.Flag.COMPARE;
import static make24.cli.options.Flag.COUNT;
import static make24.cli.options.Flag.DECK;
import static make24.cli.options.Flag.DELIMITER;
import static make24.cli.options.Flag.DIFFICULTY;
import static make24.cli.options.Flag.EFFORT;
import static make24.cli.options.Flag.ENCODING;
import static make24.cli.options.Flag.ESCAPE;
import static make24.cli.options.Flag.EXCLUDE;
import static make24.cli.options.Flag.FACES;
import static make24.cli.options.Flag.FORMAT;
import static make24.cli.options.Flag.FRACTIONS;
import static make24.cli.options.Flag.HEADER;
import static make24.cli.options.Flag.HELP;
import static make24.cli.options.Flag.INPUT_FORMAT;
import static make24.cli.options.Flag.INSTRUCTIONS;
import static make24.cli.options.Flag.IN_ORDER;
import static make24.cli.options.Flag.KEY;
import static make24.cli.options.Flag.MAX_INVALID;
import static make24.cli.options.Flag.MAX_SOLUTIONS;
import static make24.cli.options.Flag.NO_HEADER;
import static make24.cli.options.Flag.NUMBERS;
import static make24.cli.options.Flag.ON;
import static make24.cli.options.Flag.ONLY;
import static make24.cli.options.Flag.OPERATORS;
import static make24.cli.options.Flag.OUTPUT;
import static make24.cli.options.Flag.OUT_DIR;
import static make24.cli.options.Flag.PASS_AT;
import static make24.cli.options.Flag.PATTERN;
import static make24.cli.options.Flag.PUZZLE;
import static make24.cli.options.Flag.PUZZLES;
import static make24.cli.options.Flag.QUIET;
import static make24.cli.options.Flag.RANGE;
import static make24.cli.options.Flag.RECORDS;
import static make24.cli.options.Flag.RULES;
import static make24.cli.options.Flag.SCORES;
import static make24.cli.options.Flag.SEED;
import static make24.cli.options.Flag.SHEET;
import static make24.cli.options.Flag.SHUFFLE;
import static make24.cli.options.Flag.SIZE;
import static make24.cli.options.Flag.STRICT;
import static make24.cli.options.Flag.SUMMARY;
import static make24.cli.options.Flag.TARGET;
import static make24.cli.options.Flag.TARGET_COLUMN;
import static make24.cli.options.Flag.TEMPLATE;
import static make24.cli.options.Flag.THREADS;
import static make24.cli.options.Flag.TITLE;
import static make24.cli.options.Flag.UNIQUE;
import static make24.cli.options.Flag.UNSOLVABLE;
import static make24.cli.options.Flag.VERBATIM;
import static make24.cli.options.Flag.VERSION;
import static make24.cli.options.Flag.WITH;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import make24.job.Failure;
import make24.spelling.Words;
import make24.table.Excerpt;

/** The commands, each with its own options. */
public enum Command {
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

    public static Command named(String name) throws Failure {
        for (Command command : values()) {
            if (command.toString().equals(name)) {
                return command;
            }
        }
        throw Failure.usage(
                Excerpt.of(name) + " is not a command; start with " + Words.or(values()) + ", or see --help");
    }

    List<Group> groups() {
        Group game = new Group("The game", RULES, OPERATORS, ALLOW, IN_ORDER, FACES, FRACTIONS);
        Group file = new Group(
                "Reading the file", INPUT_FORMAT, SHEET, RECORDS, DELIMITER, ESCAPE, HEADER, NO_HEADER, ENCODING);
        Group run = new Group("The run", OUT_DIR, MAX_INVALID, SUMMARY, THREADS, EFFORT, QUIET, HELP, VERSION);
        return switch (this) {
            case SOLVE ->
                List.of(
                        new Group("The puzzles", PUZZLE, NUMBERS, PATTERN, TARGET, TARGET_COLUMN),
                        game,
                        new Group("Reports", OUTPUT, FORMAT, WITH, TEMPLATE, KEY, DECK, TITLE, INSTRUCTIONS, VERBATIM),
                        new Group("Filters and counts", ONLY, UNIQUE, EXCLUDE, BY, SCORES),
                        file,
                        run);
            case CHECK ->
                List.of(
                        new Group(
                                "The answers and their puzzles",
                                ANSWER,
                                STRICT,
                                PUZZLES,
                                ON,
                                NUMBERS,
                                PATTERN,
                                TARGET,
                                TARGET_COLUMN),
                        game,
                        new Group("Reports", OUTPUT, FORMAT, WITH, TITLE, INSTRUCTIONS, VERBATIM),
                        new Group("Scores and filters", BY, PASS_AT, COMPARE, SCORES, ONLY, UNIQUE, EXCLUDE),
                        file,
                        run);
            case REACH ->
                List.of(
                        new Group("The hands and targets", TARGET, PUZZLE, NUMBERS, PATTERN),
                        game,
                        new Group("Reports", OUTPUT, FORMAT, TITLE, INSTRUCTIONS, VERBATIM),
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
                        new Group("Reports", OUTPUT, FORMAT, WITH, TEMPLATE, KEY, DECK, TITLE, INSTRUCTIONS, VERBATIM),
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
                                ESCAPE,
                                HEADER,
                                NO_HEADER,
                                ENCODING),
                        new Group("The run", SUMMARY, THREADS, EFFORT, QUIET, HELP, VERSION));
        };
    }

    public Set<Flag> flags() {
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
