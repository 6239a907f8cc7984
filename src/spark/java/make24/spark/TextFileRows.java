package make24.spark;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import make24.input.TextInput;
import make24.input.shared.Input;
import make24.job.Failure;
import make24.job.Settings;
import make24.layout.LayoutOptions;
import make24.layout.header.PuzzleLines;
import make24.layout.path.LayoutException;
import make24.table.Row;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** A text file, read in a Spark task by the local job's reader. */
final class TextFileRows implements Iterator<InputRow> {
    /** A fault in a file, in words for the user. Spark hands it to the driver as the cause of the failed job. */
    static final class Unreadable extends RuntimeException {
        Unreadable(InputFile file, IOException cause) {
            this(Failure.of(cause, file.path()));
        }

        Unreadable(Failure failure) {
            super(failure.reason(), failure, false, false);
        }
    }

    private final InputFile file;
    private final Input input;
    private final LayoutOptions options;
    private final List<InputRow> firstRows = new ArrayList<>();
    private @Nullable Row next;

    TextFileRows(InputFile file, Configuration hadoop, Settings settings) {
        this.file = file;
        this.options = settings.layout();
        try {
            InputStream bytes = file.open(hadoop);
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> IOUtils.closeQuietly(bytes));
            input = new TextInput(bytes, file.length(), file.name(), settings.input(), new PuzzleLines(options));
            next = input.next();
        } catch (IOException e) {
            throw new Unreadable(file, e);
        }
    }

    @Override
    public boolean hasNext() {
        return next != null;
    }

    @Override
    public InputRow next() {
        if (next == null) {
            throw new NoSuchElementException();
        }
        InputRow row = InputRow.Text.of(next, input.hasTypes(), file.fromFolders());
        try {
            next = input.next();
        } catch (IOException e) {
            throw new Unreadable(file, e);
        }
        if (firstRows.size() < SparkJob.FIRST_ROWS) {
            firstRows.add(row);
        }
        if (next == null && !input.outerValues().isEmpty()) {
            requireNoOuterTarget();
        }
        return row;
    }

    /** Only this task sees what the file has outside its rows, and that may follow them. */
    private void requireNoOuterTarget() {
        try {
            new SparkRowReader(options, firstRows).layout().requireNoOuterTarget(input.outerValues());
        } catch (LayoutException e) {
            throw new Unreadable(Failure.usage(file.path() + ": " + e.reason()));
        }
    }
}
