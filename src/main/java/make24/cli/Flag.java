package make24.cli;

import java.util.Locale;
import org.apache.commons.cli.Option;

/** Every option: its name, the name of its value if it has one, and its help. */
enum Flag {
    ANSWER("COLUMN", "Where the answers are. Required."),
    COUNT("N", "How many puzzles to draw, or all. Required."),
    SEED("N", "The same seed gives the same puzzles. Default: a new one, shown in the summary."),
    SIZE("N", "Numbers in a puzzle. Default: 4, or 6 under tv-countdown."),
    RANGE("A-B", "Where the numbers come from. Default: 1-13, or the show's tiles under tv-countdown."),
    DIFFICULTY("LEVEL", "easy, medium or hard."),
    UNSOLVABLE("PERCENT", "The exact share of puzzles without a solution. Default: 0."),
    PUZZLE("NUMBERS", "A puzzle to solve in place of a file. Repeatable."),
    OUTPUT(
            "FILE",
            "A report: .csv, .tsv, .json, .jsonl or .html, plus .gz to compress. Repeatable. Default: standard output."),
    FORMAT("F", "The format of standard output, or a list such as csv,json for --out-dir. Default: csv."),
    OUT_DIR("DIR", "Write reports for each input here, and skip inputs that have not changed."),
    RULES("R", "standard (default), whole or tv-countdown."),
    TARGET(
            "N",
            "One target for all rows, or last for each row's last number. For generate, N or a range such as 10-100. Default: a column named target or goal, else 24."),
    TARGET_COLUMN("COLUMN", "Where the target is. A COLUMN is a name or a position from 1."),
    NUMBERS("COLUMNS", "Where the numbers are: one column, or several with commas between."),
    WITH("FIELDS", "Extra report fields: any of steps,solutions,difficulty."),
    TITLE("TEXT", "The title of an HTML report."),
    ONLY("KIND", "Keep only the puzzles that are solved, or unsolvable."),
    UNIQUE("", "Drop puzzles that came before, in any order of their numbers."),
    EXCLUDE("FILE", "Drop the puzzles that are in this file. Repeatable."),
    INPUT_FORMAT("F", "csv, tsv, txt, json or jsonl. Default: by name and content."),
    SHEET("NAME", "The sheet of a workbook. Default: the only one with puzzles."),
    RECORDS("PATH", "Where the rows are in a file that is one JSON object."),
    DELIMITER("CHAR", "One character, or tab or space. Default: by content."),
    HEADER("", "The input has a header."),
    NO_HEADER("", "The input has no header."),
    ENCODING("NAME", "Such as windows-1252. Default: UTF-8, or as a byte-order mark says."),
    VERBATIM("", "Put no apostrophe before copied cells that a spreadsheet would run."),
    MAX_INVALID("N", "Fail, and keep the old reports, if more than N rows are invalid."),
    SUMMARY("FILE", "Write the summary there as JSON."),
    THREADS("N", "Workers. Default: all cores, as far as the heap allows."),
    EFFORT("N", "Values to try for one puzzle. Default: no limit up to 8 numbers, 500000000 above."),
    QUIET("", "Print no messages unless the exit code is not 0."),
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

    boolean isRepeatable() {
        return this == OUTPUT || this == PUZZLE || this == EXCLUDE || this == WITH || valueName.isEmpty();
    }

    /** False for the options that only say where reports go, or how the run behaves. */
    boolean changesReports() {
        return switch (this) {
            case OUTPUT, OUT_DIR, FORMAT, SUMMARY, THREADS, QUIET -> false;
            default -> true;
        };
    }

    Option toOption() {
        boolean hasShortName = this == OUTPUT || this == QUIET || this == HELP;
        Option.Builder option = Option.builder(hasShortName ? longName().substring(0, 1) : null)
                .longOpt(longName())
                .desc(help);
        return (valueName.isEmpty() ? option : option.hasArg().argName(valueName)).get();
    }

    @Override
    public String toString() {
        return this == OUTPUT ? "-o" : "--" + longName();
    }
}
