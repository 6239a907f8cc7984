package make24.input.xlsx;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import make24.input.shared.InputException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.channels.CloseShieldChannel;

/**
 * What a first pass over a workbook's zip archive found. The workbook reader trusts the archive: it compares no
 * checksum, and unpacks for as long as there are bytes.
 *
 * @param hasStyles whether there are number formats to read
 */
record Archive(boolean hasStyles) {
    /** Real sheets unpack to 5 to 50 times their size, and the method allows 1,000. */
    private static final long HIGHEST_RATIO = 200;

    private static final long ALWAYS_ALLOWED_BYTES = 32 << 20;

    /** Leaves the file open. */
    static Archive inspect(FileChannel file) throws IOException {
        SeekableByteChannel shielded = CloseShieldChannel.wrap((SeekableByteChannel) file);
        try (ZipFile zip = ZipFile.builder().setSeekableByteChannel(shielded).get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            requireWorkbook(entries);
            requireBounded(entries, ALWAYS_ALLOWED_BYTES + HIGHEST_RATIO * file.size());
            for (ZipArchiveEntry entry : entries) {
                verify(zip, entry);
            }
            return new Archive(has(entries, "styles.xml"));
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new InputException("this xlsx file or zip archive is cut short or damaged");
        }
    }

    private static void requireWorkbook(List<ZipArchiveEntry> entries) throws InputException {
        String advice = "; save it as xlsx or CSV";
        if (has(entries, "workbook.bin")) {
            throw new InputException("this is a binary Excel workbook (xlsb)" + advice);
        }
        if (!has(entries, "[content_types].xml")) {
            throw new InputException(
                    has(entries, "mimetype") && has(entries, "content.xml")
                            ? "this is an OpenDocument file (ods)" + advice
                            : "this is a zip archive, but not an xlsx workbook; unpack it");
        }
    }

    private static void requireBounded(List<ZipArchiveEntry> entries, long mostBytes) throws InputException {
        long room = mostBytes;
        for (ZipArchiveEntry entry : entries) {
            if (entry.getSize() > room) {
                throw new InputException("this xlsx file unpacks to more than the limit of " + HIGHEST_RATIO
                        + " times its size; if it is a real workbook, save the sheet as CSV");
            }
            room -= Math.max(0, entry.getSize());
        }
    }

    private static void verify(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        try (CheckedInputStream bytes = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            IOUtils.skipFully(bytes, entry.getSize());
            if (bytes.read() >= 0) {
                throw new InputException(
                        "this xlsx file is damaged: it unpacks to more than the size that it declares");
            }
            if (bytes.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException("wrong checksum");
            }
        }
    }

    private static boolean has(List<ZipArchiveEntry> entries, String ending) {
        for (ZipArchiveEntry entry : entries) {
            if (entry.getName().toLowerCase(Locale.ROOT).endsWith(ending)) {
                return true;
            }
        }
        return false;
    }
}
