package make24.input.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import make24.input.shared.InputException;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Bytes to text: gzip, the byte-order mark and the encoding. */
record Decoding(GuardedReader text, boolean hadBom) {
    static Decoding of(InputStream raw, Charset encoding) throws IOException {
        InputStream bytes = new BufferedInputStream(raw);
        boolean gzipped = signature(bytes).startsWith("\u001f\u008b");
        if (gzipped) {
            bytes = gunzip(bytes);
        } else {
            refuseOtherFormats(signature(bytes));
        }
        try {
            BOMInputStream unmarked = BOMInputStream.builder()
                    .setInputStream(bytes)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            Charset charset = unmarked.hasBOM() ? Charset.forName(unmarked.getBOMCharsetName()) : encoding;
            // A decoder that throws does not say where, so it marks the place for the reader to report.
            CharsetDecoder decoder = charset.newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                    .replaceWith(String.valueOf(GuardedReader.UNDECODABLE));
            GuardedReader text = new GuardedReader(new InputStreamReader(unmarked, decoder), charset, gzipped);
            return new Decoding(text, unmarked.hasBOM());
        } catch (IOException e) {
            throw gzipped ? GuardedReader.brokenGzip(1) : e;
        }
    }

    private static InputStream gunzip(InputStream bytes) throws InputException {
        try {
            return GzipCompressorInputStream.builder()
                    .setInputStream(bytes)
                    .setDecompressConcatenated(true)
                    .get();
        } catch (IOException e) {
            throw GuardedReader.brokenGzip(1);
        }
    }

    private static String signature(InputStream bytes) throws IOException {
        bytes.mark(8);
        String signature = new String(bytes.readNBytes(8), StandardCharsets.ISO_8859_1);
        bytes.reset();
        return signature;
    }

    private static void refuseOtherFormats(String signature) throws InputException {
        if (signature.startsWith("PK\3\4") || signature.startsWith("\u00d0\u00cf\u0011\u00e0")) {
            throw new InputException("this is a spreadsheet (xlsx, xls, ods) or a zip archive, not text;"
                    + " save the sheet as CSV, or unpack the archive");
        }
        if (signature.startsWith("PAR1\u0015")) {
            throw new InputException("this is a Parquet file; convert it to JSON Lines or CSV, as with pandas'"
                    + " read_parquet(IN).to_json(OUT, orient='records', lines=True), or use the Spark job");
        }
        if (signature.startsWith("(\u00b5/\u00fd")
                || signature.startsWith("\u00fd7zXZ")
                || (signature.startsWith("BZh") && signature.endsWith("1AY&"))) {
            throw new InputException("this is compressed with zstd, xz or bzip2; unpack it, or use gzip");
        }
    }
}
