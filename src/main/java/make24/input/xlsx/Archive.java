package make24.input.xlsx;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import javax.xml.stream.XMLStreamException;
import make24.input.shared.InputException;
import make24.table.Excerpt;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/**
 * A workbook's zip archive. It is checked whole before a row is read, because the zip library compares no checksum and
 * unpacks for as long as there are bytes.
 */
final class Archive {
    /** Real sheets unpack to 5 to 50 times their size, and the method allows 1,000. */
    private static final long HIGHEST_RATIO = 200;

    private static final long ALWAYS_ALLOWED_BYTES = 32 << 20;

    private final ZipFile zip;
    /** By their names in lower case, as the format ignores case. */
    private final Map<String, ZipArchiveEntry> parts = new HashMap<>();

    /** The archive holds nothing to close but the file, which stays the caller's. */
    Archive(FileChannel file) throws InputException {
        try {
            zip = ZipFile.builder().setSeekableByteChannel(file).get();
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            requireWorkbook(entries);
            if (zip.getFirstLocalFileHeaderOffset() > 0) {
                throw new InputException("this is several files joined into one; give them as separate inputs");
            }
            requireBounded(entries, ALWAYS_ALLOWED_BYTES + HIGHEST_RATIO * file.size());
            for (ZipArchiveEntry entry : entries) {
                verify(zip, entry);
                parts.put(entry.getName().toLowerCase(Locale.ROOT), entry);
            }
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new InputException("this xlsx file or zip archive is cut short or damaged");
        }
    }

    boolean has(String part) {
        return parts.containsKey(part.toLowerCase(Locale.ROOT));
    }

    XmlFile open(String part) throws IOException, XMLStreamException {
        ZipArchiveEntry entry = parts.get(part.toLowerCase(Locale.ROOT));
        if (entry == null) {
            throw new InputException("this xlsx file is damaged: its part " + Excerpt.of(part) + " is missing");
        }
        return new XmlFile(zip.getInputStream(entry));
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
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new InputException("this xlsx file is encrypted; save it without a password");
        }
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
