package make24.input;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import make24.input.parquet.ParquetInput;
import make24.input.shared.Input;
import make24.input.shared.InputException;
import make24.input.shared.InputFormat;
import make24.input.shared.InputOptions;
import make24.input.shared.LineJudge;
import make24.input.shared.ScratchFile;
import make24.input.text.GzipMembers;
import make24.input.xlsx.XlsxInput;
import make24.table.FileNames;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** Opens a file of any supported format. Its first bytes tell whether it is text, whatever it is called. */
public final class Inputs {
    /** More than a gzip header and the codes of its first block. */
    private static final int GZIP_LOOK_AHEAD = 1 << 17;

    private Inputs() {}

    /** Reads as far as the first row. */
    public static Input open(Path path, InputOptions options, LineJudge judge) throws IOException {
        // A channel's stream asks for its position, which a pipe does not have.
        boolean pipe = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
        InputStream stream = pipe ? new FileInputStream(path.toFile()) : Files.newInputStream(path);
        return open(stream, size(path), path, options, judge);
    }

    /** Standard input stays open, so that a file behind it can be checked for changes after it has been read. */
    public static Input open(InputStream standardInput, InputOptions options, LineJudge judge) throws IOException {
        // It may be a redirected file, which need not be read as a live pipe.
        long size = standardInput instanceof FileInputStream ? size(Path.of("/dev/stdin")) : 0;
        return open(CloseShieldInputStream.wrap(standardInput), size, null, options, judge);
    }

    private static long size(Path path) throws IOException {
        return Files.isRegularFile(path) ? Files.size(path) : 0;
    }

    private static Input open(InputStream stream, long size, @Nullable Path path, InputOptions options, LineJudge judge)
            throws IOException {
        String name = path == null ? "" : String.valueOf(path.getFileName());
        BufferedInputStream bytes = new BufferedInputStream(stream);
        try {
            Signature outer = Signature.of(bytes);
            Signature content = outer == Signature.GZIP ? insideGzip(bytes) : outer;
            if (content == null) {
                requireTextExpected(options, name);
                return new TextInput(bytes, size, name, options, judge);
            }
            try (bytes) {
                return content == outer
                        ? binary(content, bytes, path, size > 0, options, judge)
                        : binary(content, new GzipMembers(bytes), path, false, options, judge);
            }
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    private static @Nullable Signature insideGzip(BufferedInputStream bytes) throws IOException {
        bytes.mark(GZIP_LOOK_AHEAD);
        try {
            // The inner buffer takes the marks that unpacking sets, so that the one above stays.
            return Signature.of(new BufferedInputStream(new GzipMembers(new BufferedInputStream(bytes))));
        } catch (IOException leftToTheReader) {
            return null;
        } finally {
            bytes.reset();
        }
    }

    private static void requireTextExpected(InputOptions options, String name) throws InputException {
        InputFormat format = options.format() != null ? options.format() : InputFormat.named(FileNames.extension(name));
        if (format == InputFormat.PARQUET || format == InputFormat.XLSX) {
            throw new InputException("this does not start as " + (format == InputFormat.XLSX ? "an xlsx" : "a Parquet")
                    + " file does: it is empty, damaged or misnamed; if it is text, say so with --input-format");
        }
    }

    /** Both formats are read from their end, so bytes that are not a plain file's are copied first. */
    private static Input binary(
            Signature content,
            InputStream bytes,
            @Nullable Path path,
            boolean isPlainFile,
            InputOptions options,
            LineJudge judge)
            throws IOException {
        return switch (content) {
            case PARQUET ->
                ParquetInput.open(
                        isPlainFile && path != null ? FileChannel.open(path) : copy(bytes), path, !isPlainFile);
            case ZIP ->
                XlsxInput.open(isPlainFile && path != null ? FileChannel.open(path) : copy(bytes), options, judge);
            case OLD_OFFICE ->
                throw new InputException("this is an old Excel file (.xls), or a workbook with a password;"
                        + " save it as xlsx or CSV, without a password");
            case ARROW_FILE, ARROW_STREAM, FEATHER ->
                throw new InputException("this is an Arrow (Feather) file; save it as Parquet or JSON Lines");
            case GZIP -> throw new InputException("this is compressed with gzip twice; unpack it once");
        };
    }

    private static FileChannel copy(InputStream bytes) throws IOException {
        FileChannel copy = ScratchFile.open();
        try {
            bytes.transferTo(ScratchFile.writer(copy));
            return copy;
        } catch (IOException e) {
            copy.close();
            throw e;
        }
    }
}
