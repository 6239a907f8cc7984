package make24.cli.options;

import java.util.List;
import java.util.Locale;
import make24.input.shared.InputFormat;
import make24.job.ReportFormat;
import make24.puzzle.Allowance;
import make24.puzzle.Rules;
import make24.solver.Solver;
import make24.spelling.Words;
import make24.task.SolveTask;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** Every option: its name, the name of its value if it has one, and its help. */
public enum Flag {
    ANSWER("COLUMN", "Where the answers are: text, a chat, or a list of either. Required."),
    STRICT(
            "",
            "For rewards: count only the last closed <answer> tag or \\boxed{}, which must hold nothing but the answer."),
    PUZZLES(
            "FILE",
            "The puzzles are in this file, which --numbers, --pattern and the target options then describe. Without --on, a row is a pupil, and --answer FIRST..LAST has a column for each puzzle."),
    ON(
            "A[=B]",
            "A row's column A matches column B of that file. B may be index (its rows from 0) or row (from 1). Default: A."),
    COUNT("N", "How many puzzles to draw, or all. Required."),
    SEED("N", "The same seed gives the same puzzles. Default: a new one, shown in the summary."),
    SIZE("N", "Numbers in a puzzle, or LOW-HIGH for equal shares. Default: 4, or 6 under tv-countdown."),
    RANGE(
            "LIST",
            "Where the numbers come from, as in 1-9,25,50. Default: 1-13, or the show's tiles under tv-countdown."),
    DIFFICULTY("LEVELS", "easy, medium or hard; several give equal shares, in that order."),
    MAX_SOLUTIONS("N", "Only puzzles with at most N distinct solutions."),
    UNSOLVABLE("PERCENT", "The exact share of puzzles without a solution. Default: 0."),
    SHUFFLE("", "Put each puzzle's numbers in random order."),
    PUZZLE("NUMBERS", "A puzzle's numbers, in place of a file. Repeatable."),
    RULES("R", Rules.names() + ". Default: standard."),
    OPERATORS("OPS", "The operators allowed, such as +- or '+-*'. Default: all four."),
    ALLOW("EXTRAS", "For classroom games: all, or any of " + Words.and(List.of(Allowance.values())) + "."),
    IN_ORDER("", "The numbers must stay in their given order."),
    FACES("10", "J, Q and K are worth 10, not 11, 12 and 13."),
    FRACTIONS("", "Numbers and targets may be fractions or decimals, such as 2/3 and 0.25."),
    TARGET(
            "N",
            "One target for all rows, or last for each row's last number. Default: a column named target or goal, else 24."),
    TARGET_COLUMN("COLUMN", "Where the target is."),
    NUMBERS(
            "COLUMNS",
            "Where the numbers are: one column, or several with commas between. A column is a name, a position from 1, or a path such as info.numbers."),
    PATTERN(
            "REGEX",
            "Finds a puzzle in the prose of that column, by the groups (?<numbers>...) and (?<target>...). Repeatable."),
    INPUT_FORMAT("F", Words.or(InputFormat.values()) + ". Default: by name and content."),
    SHEET("NAME", "The sheet of a workbook. Default: the only one with puzzles."),
    RECORDS("PATH", "Where the rows are in a file that is one JSON object."),
    DELIMITER("CHAR", "One character, or tab or space. Default: by content."),
    ESCAPE("CHAR", "For CSV that writes a quote inside quotes as \\\", as Spark and R do: --escape '\\'."),
    HEADER("", "The file has a header."),
    NO_HEADER("", "The file has no header."),
    ENCODING("NAME", "Such as windows-1252. Default: UTF-8, or as a byte-order mark says."),
    ONLY("KIND", "Keep only the puzzles that are solved, or unsolvable, or in some classroom games not-found."),
    UNIQUE("", "Drop puzzles that came before, in any order of their numbers unless --in-order."),
    EXCLUDE("FILE", "Leave out the puzzles that are in this file or folder. Repeatable."),
    BY("NAMES", "Count each group of rows. A name is a column, size, difficulty or target."),
    PASS_AT("K,...", "Give pass@k for each K, over rows with a list of samples or with the same puzzle."),
    COMPARE("", "Give each group of --by a 95% interval, and its paired difference from the first group."),
    SCORES("FILE", "Write the groups of --by there as a table, in the format of its extension."),
    TEMPLATE("FILE.json", "The shape of each record: a JSON object in which {{name}} is a field, or index."),
    OUTPUT(
            "FILE",
            "A report. Its extension is " + Words.or(ReportFormat.values())
                    + ", plus .gz to compress. Repeatable. Default: standard output."),
    FORMAT("F", "The format of standard output, or a list such as csv,json for --out-dir. Default: csv."),
    WITH("FIELDS", "More fields: any of " + Words.and(SolveTask.EXTRAS) + "."),
    KEY("FILE.html", "Write the answer key there. An HTML report then has only the cards."),
    TITLE("TEXT", "The title of an HTML report."),
    INSTRUCTIONS("TEXT", "Your own words on an HTML report, in place of the rules."),
    DECK("", "An HTML report has square cards to cut out, with dots for the level. Adds --with difficulty."),
    VERBATIM("", "Put no apostrophe before copied cells that a spreadsheet would run."),
    OUT_DIR("DIR", "Write reports for each input here, and skip inputs that have not changed."),
    MAX_INVALID("N", "Fail, and keep the old reports, if more than N rows are invalid."),
    SUMMARY("FILE", "Write the summary there as JSON, also after a failure."),
    THREADS("N", "Workers. Default: all cores, as far as the heap allows."),
    EFFORT(
            "N",
            "Values to try for one puzzle. Default: no limit up to 8 numbers, " + Solver.DEFAULT_EFFORT + " above."),
    QUIET("", "Print only what went wrong."),
    HELP("", "Show this help."),
    VERSION("", "Show the version.");

    private final String valueName;
    private final String help;

    Flag(String valueName, String help) {
        this.valueName = valueName;
        this.help = help;
    }

    String longName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private @Nullable String shortName() {
        return this == OUTPUT || this == QUIET || this == HELP ? longName().substring(0, 1) : null;
    }

    /** As help shows it: {@code -o, --output FILE}. */
    String usage() {
        return ((shortName() == null ? "" : "-" + shortName() + ", ") + "--" + longName() + " " + valueName).strip();
    }

    String help() {
        return help;
    }

    boolean isRepeatable() {
        return switch (this) {
            case OUTPUT, PUZZLE, PATTERN, EXCLUDE, WITH, ALLOW, BY, PASS_AT -> true;
            default -> valueName.isEmpty();
        };
    }

    /** False for the options that only say where reports go, or how the run behaves. */
    boolean changesReports() {
        return switch (this) {
            case OUTPUT, SCORES, OUT_DIR, FORMAT, SUMMARY, THREADS, QUIET -> false;
            default -> true;
        };
    }

    Option toOption() {
        Option.Builder option = Option.builder(shortName()).longOpt(longName());
        return (valueName.isEmpty() ? option : option.hasArg()).get();
    }

    @Override
    public String toString() {
        return this == OUTPUT ? "-o" : "--" + longName();
    }
}
