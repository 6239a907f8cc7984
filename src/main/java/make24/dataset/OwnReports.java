package make24.dataset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import make24.layout.EarlierReport;
import make24.table.Columns;

/** Tells make24's own reports from the data beside them, so that a second run does not count each row twice. */
public final class OwnReports {
    private static final Pattern SUMMARY_START =
            Pattern.compile("\\{\\s*\"command\"\\s*:\\s*\"[^\"]*\",\\s*\"version\"");
    private static final int BYTES_OF_START = 100;

    private OwnReports() {}

    /** Whether the file starts as one that {@code --summary} wrote. */
    public static boolean isSummary(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return SUMMARY_START
                    .matcher(new String(bytes.readNBytes(BYTES_OF_START), StandardCharsets.UTF_8))
                    .lookingAt();
        } catch (IOException toldWhenItIsRead) {
            return false;
        }
    }

    /** Any other report may be a generated set, which is data. */
    static boolean isOfFolderOrAnswers(Columns columns) {
        return EarlierReport.isOne(columns)
                && (columns.keys().contains("file") || columns.keys().contains("verdict"));
    }

    /** Whether these are the columns that {@code --scores} writes, for answers or for puzzles. */
    static boolean isOfScores(Columns columns) {
        return Stream.of(
                        List.of("rows", "correct", "accuracy"),
                        List.of("rows", "solved"),
                        List.of("rows", "no solution"))
                .anyMatch(figures -> Collections.indexOfSubList(columns.keys(), figures) > 0);
    }

    /** Whether the file would be read as an input, and is no report. */
    public static boolean holdsOtherPuzzles(DataFile file, Reading reading) {
        try (OpenFile open = OpenFile.of(file, reading)) {
            return !open.firstRows().isEmpty()
                    && !EarlierReport.isOne(open.input().columns());
        } catch (IOException noPuzzles) {
            return false;
        }
    }
}
