package make24.dataset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import make24.input.shared.Input;
import make24.layout.ColumnRoles;
import make24.publish.Locations;
import make24.spelling.Words;
import make24.table.Columns;
import make24.table.Names;
import make24.table.Row;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Several files as one table. Each is opened twice, and only one at a time: first for its header, so that the report
 * knows all columns and a file without puzzles stops the run before any work is done; then for its rows.
 */
final class ManyFiles implements Dataset {
    private static final int MOST_DESCRIPTIONS = 3;
    private static final int LONGEST_START = 2048;

    private final Reading reading;
    private final List<DataFile> files = new ArrayList<>();
    private final List<DataFile> reports = new ArrayList<>();

    /** A pipe cannot be opened again, so it stays open. */
    private final IdentityHashMap<DataFile, OpenFile> pipes = new IdentityHashMap<>();

    /** For each header that has been seen, all that decides how a file with it is read. */
    private final Set<List<Object>> headers = new HashSet<>();

    /** First lines that are such a header. Comparing them takes far less time than working out a file's dialect. */
    private final Set<List<Object>> knownStarts = new HashSet<>();

    /** The first file with rows, and each later one that brought a new column. All are closed. */
    private final List<OpenFile> examples = new ArrayList<>();

    private final Set<String> descriptions = new LinkedHashSet<>();
    private @Nullable ColumnUnion union;
    private @Nullable OpenFile firstEmpty;
    private @Nullable AssumedTarget assumed;
    private boolean typed = true;
    private String fileField = "file";
    private boolean shortPathsDiffer;
    private int opened;
    private volatile @Nullable OpenFile current;

    private ManyFiles(Reading reading) {
        this.reading = reading;
    }

    /** There is at least one file. */
    static Dataset of(List<DataFile> files, Reading reading) throws IOException {
        ManyFiles table = new ManyFiles(reading);
        try {
            for (DataFile file : files) {
                table.survey(file, file.folder() != null);
            }
            if (table.files.isEmpty()) {
                // A folder that holds nothing but reports was given for them.
                for (DataFile report : table.reports) {
                    table.survey(report, false);
                }
                table.reports.clear();
            }
        } catch (IOException e) {
            table.close();
            throw e;
        }
        table.fileField = new Names(table.ownRoles().columns().keys()).claim("file");
        table.shortPathsDiffer =
                table.files.stream().map(DataFile::shortPath).distinct().count() == table.files.size();
        return table;
    }

    private void survey(DataFile file, boolean passesOverReports) throws IOException {
        List<Object> start = startOf(file);
        if (knownStarts.contains(start)) {
            files.add(file);
            return;
        }
        Input input = reading.open(file);
        Columns columns = input.columns();
        if (passesOverReports && (OwnReports.isOfFolderOrAnswers(columns) || OwnReports.isOfScores(columns))) {
            reports.add(file);
            input.close();
            return;
        }
        files.add(file);
        List<Object> header = List.of(
                columns.names(),
                Optional.ofNullable(columns.types()),
                input.hasTypes(),
                AddedCells.columnsOf(file.partitions()));
        if (file.isRegular() && !columns.isHeaderless() && headers.contains(header)) {
            input.close();
            return;
        }
        OpenFile open = OpenFile.of(file.name(), file, input, reading);
        if (file.isRegular()) {
            open.close();
        } else {
            pipes.put(file, open);
        }
        if (open.firstRows().isEmpty()) {
            firstEmpty = firstEmpty != null ? firstEmpty : open;
        } else {
            headers.add(header);
            boolean headerIsFirstLine = columns.isFlat()
                    && !columns.isHeaderless()
                    && open.firstRows().get(0).line() == 2;
            if (headerIsFirstLine && !start.isEmpty()) {
                knownStarts.add(start);
            }
            note(open);
        }
    }

    /** The first line of a CSV or TSV file, with its folders' columns; empty for other files, and for a very long line. */
    private static List<Object> startOf(DataFile file) throws FileProblem {
        String name = Locations.name(file.watched());
        if (!(name.endsWith(".csv") || name.endsWith(".tsv")) || !file.isRegular()) {
            return List.of();
        }
        try (InputStream bytes = Files.newInputStream(file.watched())) {
            String text = new String(bytes.readNBytes(LONGEST_START), StandardCharsets.ISO_8859_1);
            int end = text.indexOf('\n');
            return end < 0 ? List.of() : List.of(text.substring(0, end), AddedCells.columnsOf(file.partitions()));
        } catch (IOException e) {
            throw new FileProblem(file.name(), e);
        }
    }

    private void note(OpenFile open) {
        union = union != null ? union : new ColumnUnion(open.roles());
        if (union.add(open.roles())) {
            examples.add(open);
        }
        assumed = assumed != null ? assumed : open.assumedTarget();
        typed &= open.input().hasTypes();
        descriptions.add(open.description());
    }

    private OpenFile first() {
        return examples.isEmpty() ? Objects.requireNonNull(firstEmpty) : examples.get(0);
    }

    private ColumnRoles ownRoles() {
        return union != null ? union.roles() : first().roles();
    }

    @Override
    public Shape shape() throws IOException {
        List<Row> firstRecords = new ArrayList<>();
        for (OpenFile example : examples) {
            example.joinTable(fileField, "", null, 0, 1);
            firstRecords.addAll(example.firstRecords());
        }
        ColumnRoles roles = new Stamp(Map.of(fileField, ""), null).on(ownRoles());
        return new Shape(
                roles,
                firstRecords,
                typed,
                first().input().hasSemicolons(),
                first().input().hadBom());
    }

    @Override
    public @Nullable OpenFile next() throws IOException {
        if (opened == files.size()) {
            return null;
        }
        DataFile file = files.get(opened);
        OpenFile pipe = pipes.get(file);
        OpenFile open = pipe != null ? pipe : OpenFile.of(file, reading);
        // Two folders may each have a file of one name, and --by file must not take those for one.
        String path = shortPathsDiffer || file.path() == null
                ? file.shortPath()
                : file.watched().toString();
        open.joinTable(fileField, path, assumed, (double) opened++ / files.size(), 1.0 / files.size());
        current = open;
        return open;
    }

    @Override
    public String description() {
        List<String> ways = descriptions.stream().limit(MOST_DESCRIPTIONS).toList();
        return Words.count(files.size(), "file") + " as one table"
                + (ways.isEmpty() ? "" : ways.size() == 1 ? "; " : ", each read in one of these ways:\n    ")
                + String.join("\n    ", ways)
                + (descriptions.size() > ways.size()
                        ? "\n    and " + (descriptions.size() - ways.size()) + " more"
                        : "");
    }

    @Override
    public List<Path> ignored() {
        return reports.stream().map(DataFile::watched).toList();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(current);
        IOUtils.close(pipes.values().toArray(new OpenFile[0]));
    }
}
