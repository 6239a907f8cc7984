package make24.report.html;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import make24.cli.Cli;
import make24.testing.Needs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens a page of twelve puzzles in headless Chromium. */
class HtmlBrowserTest {
    /** The page may run no script, so a frame around it does the measuring. */
    private static final String PHONE = """
            <iframe src="key.html" width="360" onload="
              const page = this.contentDocument, root = page.documentElement;
              const [top, bottom] = [...page.querySelector('.fraction').querySelectorAll('span')]
                  .map(term => term.getBoundingClientRect());
              document.title = `cards ${page.querySelectorAll('.card').length}`
                  + `, fits ${root.scrollWidth <= root.clientWidth}, stacked ${top.bottom <= bottom.top + 1}`;
            "></iframe>
            """;

    @TempDir
    Path dir;

    @BeforeEach
    void writePage() {
        Needs.programs("chromium");
        assertEquals(
                0,
                Cli.run(
                                "solve",
                                "sample-data/puzzles.csv",
                                "--with",
                                "steps",
                                "--title",
                                "W".repeat(14),
                                "-o",
                                dir.resolve("key.html"))
                        .exit());
    }

    @Test
    void fitsAPhoneAndStacksFractions() throws Exception {
        String dom = chromium(PHONE, "--allow-file-access-from-files", "--dump-dom");
        assertTrue(dom.contains("<title>cards 12, fits true, stacked true</title>"), dom);
    }

    @Test
    void printsOneSheetOfCardsAndOneOfAnswers() throws Exception {
        Path pdf = dir.resolve("key.pdf");
        for (String paper : List.of("A4", "letter")) {
            Files.deleteIfExists(pdf);
            chromium(
                    Files.readString(dir.resolve("key.html")) + "<style>@page { size: " + paper + " }</style>",
                    "--print-to-pdf=" + pdf);
            assertEquals(2, pages(pdf), paper);
        }
    }

    @Test
    void aHundredTargetsFitOneSheetAndLongAnswersGetMore() throws Exception {
        Path grid = dir.resolve("grid.html");
        Path pdf = dir.resolve("grid.pdf");
        for (var sheets : Map.of("1 2 3 4", 1, "1 2 3 4 5", 2).entrySet()) {
            Cli.run(
                    "solve",
                    "--puzzle",
                    sheets.getKey(),
                    "--target",
                    "1-100",
                    "-o",
                    grid,
                    "--key",
                    dir.resolve("key.html"));
            chromium(Files.readString(grid) + "<style>@page { size: letter }</style>", "--print-to-pdf=" + pdf);
            assertEquals((long) sheets.getValue(), pages(pdf), sheets.getKey());
        }
    }

    @Test
    void twelveCardsOfADeckFitOneSheet() throws Exception {
        Path deck = dir.resolve("deck.html");
        Path pdf = dir.resolve("deck.pdf");
        Cli.run("generate", "--count", 24, "--deck", "-o", deck, "--key", dir.resolve("key.html"));
        chromium(Files.readString(deck) + "<style>@page { size: letter }</style>", "--print-to-pdf=" + pdf);
        assertEquals(2, pages(pdf));
    }

    private static long pages(Path pdf) throws IOException {
        return Pattern.compile("/Type /Page\\b")
                .matcher(Files.readString(pdf, ISO_8859_1))
                .results()
                .count();
    }

    private String chromium(String html, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + Files.createTempDirectory(dir, "profile")));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of(options));
        command.add(Files.writeString(dir.resolve("opened.html"), html).toUri().toString());
        Path output = dir.resolve("output");
        Process browser = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertTrue(browser.waitFor(2, TimeUnit.MINUTES), "chromium did not finish");
            assertEquals(0, browser.exitValue(), Files.readString(output));
            return Files.readString(output);
        } finally {
            browser.destroyForcibly();
        }
    }
}
