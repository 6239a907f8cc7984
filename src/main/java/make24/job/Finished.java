package make24.job;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import make24.score.SavedFigures;
import make24.score.ScoreOptions;
import make24.score.Scores;
import make24.score.Tally;

/**
 * What a job did.
 *
 * @param readAs how the source was read
 * @param guardedCells how many cells of a CSV report got an apostrophe
 * @param ignored reports that lay among the files of a folder
 */
public record Finished(String readAs, Tally tally, Scores scores, long guardedCells, List<Path> ignored) {
    public Exit exit() {
        return tally.invalid() + tally.gaveUp() > 0 ? Exit.PARTIAL : Exit.OK;
    }

    /** What a receipt keeps of this. */
    public byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        SavedFigures.write(tally, scores, out);
        out.writeLong(guardedCells);
        out.write(readAs.getBytes(StandardCharsets.UTF_8));
        return bytes.toByteArray();
    }

    /** The options are those of the job that the bytes are from. */
    public static Finished fromBytes(byte[] bytes, ScoreOptions options) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        Tally tally = SavedFigures.readTally(in);
        Scores scores = SavedFigures.readScores(options, in);
        long guardedCells = in.readLong();
        return new Finished(
                new String(in.readAllBytes(), StandardCharsets.UTF_8), tally, scores, guardedCells, List.of());
    }
}
