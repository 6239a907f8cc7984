package make24.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import make24.report.Report;
import make24.table.Cells;
import make24.table.Row;
import make24.task.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Encodes a chunk's records for each report. For one thread.
 *
 * <p>Each sample's record repeats the other cells of its row, so one row of 300 kB with 256 samples is 75 MB in a
 * report. Such records are encoded only when their turn has come to be written, a few at a time.
 */
final class PartMaker {
    private static final long MOST_CHARACTERS_HELD = 8 << 20;
    private static final long CHARACTERS_AT_A_TIME = 1 << 20;
    private static final int VALUE_CHARACTERS = 8;

    private final List<Report> reports;
    private final List<Report.Encoder> encoders = new ArrayList<>();

    PartMaker(List<Report> reports) {
        this.reports = reports;
        for (Report report : reports) {
            encoders.add(report.newEncoder());
        }
    }

    /** {@code repeatsRows} says whether some row gave several records. */
    List<Report.Part> encode(List<Entry> entries, boolean repeatsRows) throws IOException {
        long characters = repeatsRows ? characters(entries) : 0;
        List<Report.Part> parts = new ArrayList<>();
        for (int i = 0; i < reports.size(); i++) {
            parts.add(
                    characters <= MOST_CHARACTERS_HELD
                            ? encoders.get(i).encode(entries)
                            : encodedLater(reports.get(i), entries, characters));
        }
        return parts;
    }

    private static Report.Part encodedLater(Report report, List<Entry> entries, long characters) {
        int step = (int) Math.max(1, entries.size() * CHARACTERS_AT_A_TIME / characters);
        return () -> {
            // This may run on another thread, while the usual encoder is busy.
            Report.Encoder encoder = report.newEncoder();
            for (int from = 0; from < entries.size(); from += step) {
                encoder.encode(entries.subList(from, Math.min(from + step, entries.size())))
                        .write();
            }
        };
    }

    /** About how much text the records hold. The first record of a row stands for the others. */
    private static long characters(List<Entry> entries) {
        long total = 0;
        long each = 0;
        long line = 0;
        for (Entry entry : entries) {
            Row row = entry.row();
            if (row.line() != line) {
                line = row.line();
                each = 0;
                for (int column = 0; column < row.width(); column++) {
                    each += length(row.cell(column));
                }
            }
            total += each;
        }
        return total;
    }

    private static long length(@Nullable Object cell) {
        if (cell == null || Cells.isText(cell)) {
            return Cells.text(cell).length();
        }
        long length = VALUE_CHARACTERS;
        if ((cell instanceof Map<?, ?> map ? map.values() : cell) instanceof Collection<?> members) {
            for (Object member : members) {
                length += length(member);
            }
        }
        return length;
    }
}
