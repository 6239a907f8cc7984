package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import make24.testing.Needs;
import org.junit.jupiter.api.Test;

/** Runs the manual's commands as they are printed, and follows its links. */
class ManualIT extends ProcessTest {
    private static final Pattern BLOCK =
            Pattern.compile("^```(sh|python)\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("\\]\\((?!http)([^)#]*)(?:#([^)]*))?\\)");

    /** The build is under way already, so both of the program's names stand for the launcher. */
    private static final String SET_UP = """
        set -eu; cp -r "$1/sample-data" "$1/src/python" .; mkdir bin output; ln -s "$M" bin/make24; PATH=$PWD/bin:$PATH
        printf '#!/bin/sh\\n[ $# = 0 ] || exec make24 "$@"\\n' >run.sh; printf '#!/bin/sh\\n' >mvnw; chmod +x run.sh mvnw
        """;

    @Test
    void theReadmeWorks() throws Exception {
        expect(0, run("README.md"), "pass@4 100.0%", "8 / (3 - 8 / 3)");
        assertContains(Files.readString(folder.resolve("output/key.html")), "Answer key");
        assertTrue(Files.exists(folder.resolve("output/nightly/targets.json")));
    }

    @Test
    void theRecipesWork() throws Exception {
        expect(0, run("docs/recipes.md"), "accuracy 50.0% (8 of 16)", "4000 solved", "500 dropped by --exclude");
        Set<String> week = new HashSet<>();
        for (String day : List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")) {
            week.addAll(Cli.column(folder.resolve("week/" + day + ".csv"), "numbers"));
        }
        assertEquals(60, week.size());
        assertTrue(Files.exists(folder.resolve("reports/puzzles.xlsx")));
        assertEquals(List.of("100", "200", "300"), Cli.column(folder.resolve("curve.csv"), "step"));
        assertContains(Files.readString(folder.resolve("compared.html")), "tuned.jsonl", "±");
        assertEquals(
                List.of("correct", "correct", "wrong numbers", "correct"),
                Cli.column(folder.resolve("joined.csv"), "verdict"));
        assertEquals(1361.0, JsonTree.at(folder.resolve("left.json"), "left"));
    }

    @Test
    void theHomeworkExampleWorks() throws Exception {
        expect(0, run("docs/homework.md"), "(9 of 12)");
    }

    @Test
    void theTrainingExamplesWork() throws Exception {
        expect(0, run("docs/training.md"), "5000 solved", "500 puzzles");
    }

    @Test
    void theJavaExamplesPrintWhatTheirCommentsSay() throws Exception {
        String page = Files.readString(Path.of("docs", "java-api.md"));
        String code = Pattern.compile("^```java\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        String imports = Stream.of("java.util", "make24.puzzle", "make24.solver", "make24.grading", "make24.generator")
                .map(name -> "import " + name + ".*;")
                .collect(Collectors.joining());
        file("Example.java", imports + "class Example { public static void main(String[] args) {\n" + code + "}}");
        String said = Pattern.compile("println.*// (.*)")
                .matcher(code)
                .results()
                .map(line -> line.group(1) + "\n")
                .collect(Collectors.joining());
        expect(0, shell("$JAVA_HOME/bin/java -cp \"${M%/*}/../lib/make24.jar\" Example.java"), "solved\n", said);
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        List<String> broken = new ArrayList<>();
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            for (Path page : Stream.concat(docs, Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")))
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                for (MatchResult link :
                        LINK.matcher(Files.readString(page)).results().toList()) {
                    Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                    if (!Files.exists(target)
                            || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
                        broken.add(page + ": " + link.group());
                    }
                }
            }
        }
        assertEquals(List.of(), broken);
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9 -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    private Cli.Ended run(String page) throws Exception {
        StringBuilder script = new StringBuilder(SET_UP);
        for (MatchResult block :
                BLOCK.matcher(Files.readString(Path.of(page))).results().toList()) {
            if (block.group(1).equals("python")) {
                Needs.programs("python3");
            }
            script.append(
                    block.group(1).equals("sh") ? block.group(2) : "python3 - <<'END'\n" + block.group(2) + "END\n");
        }
        return shell(script.toString(), Path.of("").toAbsolutePath());
    }
}
