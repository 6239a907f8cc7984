package make24.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import make24.job.Exit;
import make24.job.Streams;

/**
 * Runs small jobs in a scratch folder, so that the launcher can archive the classes that they load. A job that is
 * missing here still works, but starts more slowly.
 */
public final class WarmUp {
    private static final List<String> TEXT_JOBS = List.of(
            "solve @columns.csv -o @out.csv -o @out.json",
            "solve @in.csv -o @out.csv -o @out.jsonl -o @out.html --with steps,solutions,difficulty",
            "solve @in.jsonl --rules tv-countdown -o @out.jsonl --summary @summary.json",
            "check @in.jsonl --answer replies --by size --pass-at 1 -o @out.jsonl",
            "reach @in.csv --target 1-9 -o @out.csv",
            "generate --count 2 -o @out.csv");

    /** Their libraries would slow the start of all other jobs, so they have an archive of their own. */
    private static final List<String> BINARY_JOBS = List.of(
            "solve @in.jsonl -o @out.parquet -o @out.xlsx",
            "solve @out.parquet -o @again.parquet",
            "solve @out.xlsx -o @again.csv");

    private WarmUp() {}

    /** The arguments are the folder, and "text" or "binary". Exits with the worst job's code. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Files.writeString(folder.resolve("in.csv"), "numbers,comment\n1 2 3 4,\"a, b\"\n3 3 8 8,\n1 1 1 1,\n");
        Files.writeString(folder.resolve("columns.csv"), "a,b,c,d\n1,2,3,4\n3,3,8,8\n1,1,1,1\n");
        Files.writeString(folder.resolve("in.jsonl"), """
                {"nums": [1, 2, 3, 4, 5], "target": 25, "replies": ["<answer>1 + 2</answer>", "1 + 2 = 3"]}
                """);
        Exit worst = Exit.OK;
        for (String job : Stream.concat(
                        TEXT_JOBS.stream(), args[1].equals("binary") ? BINARY_JOBS.stream() : Stream.empty())
                .toList()) {
            worst = worst.orWorse(new Main(Streams.standard())
                    .run(Stream.of(job.split(" "))
                            .map(word -> word.startsWith("@")
                                    ? folder.resolve(word.substring(1)).toString()
                                    : word)
                            .toArray(String[]::new)));
        }
        System.exit(worst.code());
    }
}
