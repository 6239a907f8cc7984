package make24.input.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import make24.input.shared.InputException;
import make24.input.shared.LeadingBytes;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Bytes to UTF-8: gzip, the byte-order mark and the encoding.
 *
 * @param charset what the text was written in
 */
public record Decoding(InputStream utf8, Charset charset, boolean gzipped, boolean hadBom) {
    public static Decoding of(InputStream raw, Charset encoding) throws IOException {
        BufferedInputStream bytes = new BufferedInputStream(raw);
        refuseOtherFormats(bytes);
        boolean gzipped = LeadingBytes.match(bytes, "\u001f\u008b");
        try {
            BOMInputStream unmarked = BOMInputStream.builder()
                    .setInputStream(gzipped ? new GzipMembers(bytes) : bytes)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            Charset charset = unmarked.hasBOM() ? Charset.forName(unmarked.getBOMCharsetName()) : encoding;
            InputStream utf8 = charset.equals(StandardCharsets.UTF_8) ? unmarked : new Recoder(unmarked, charset);
            return new Decoding(utf8, charset, gzipped, unmarked.hasBOM());
        } catch (IOException e) {
            throw gzipped ? brokenGzip(1) : e;
        }
    }

    static InputException brokenGzip(long line) {
        return new InputException(line, "the gzip stream is cut or damaged here; copy or compress the file again");
    }

    public InputException undecodable(long line) {
        return new InputException(
                line,
                "the text is not valid " + charset
                        + "; name its encoding with --encoding, such as --encoding windows-1252");
    }

    private static void refuseOtherFormats(InputStream bytes) throws IOException {
        if (LeadingBytes.match(bytes, "PK\3\4") || LeadingBytes.match(bytes, "\u00d0\u00cf\u0011\u00e0")) {
            throw new InputException("this is a spreadsheet (xlsx, xls, ods) or a zip archive, not text;"
                    + " save the sheet as CSV, or unpack the archive");
        }
        if (LeadingBytes.match(bytes, "(\u00b5/\u00fd")
                || LeadingBytes.match(bytes, "\u00fd7zXZ")
                || LeadingBytes.match(bytes, "BZh?1AY&")) {
            throw new InputException("this is compressed with zstd, xz or bzip2; unpack it, or use gzip");
        }
    }
}
