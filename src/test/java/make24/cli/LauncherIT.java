package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import make24.cli.Cli.Ended;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The shell script that starts Java. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherIT extends ProcessTest {
    @Test
    void theClassesThatItNamesExist() throws Exception {
        List<String> names = Pattern.compile("make24(\\.[a-z]+)+\\.[A-Z]\\w+(::\\w+)?")
                .matcher(Files.readString(Path.of(System.getProperty("make24.launcher"))))
                .results()
                .map(match -> match.group())
                .toList();
        assertTrue(names.size() > 2, names::toString);
        for (String name : names) {
            String[] parts = name.split("::", -1);
            Class<?> tuned = Class.forName(parts[0]);
            assertTrue(
                    parts.length == 1
                            || Stream.of(tuned.getDeclaredMethods())
                                    .anyMatch(method -> method.getName().equals(parts[1])),
                    name);
        }
    }

    @Test
    void thePackagesThatItNamesExist() throws Exception {
        expect(0, shell("""
                names=$(grep 'for hot in' $M | grep -oE '(make24|com)[.][a-z.]+' | tr . /) && [ -n "$names" ] &&
                $JAVA_HOME/bin/jar tf ${M%/*}/../lib/make24.jar >classes &&
                for name in $names; do grep -q "^$name" classes || { echo "no $name"; exit 1; }; done
                """));
    }

    @Test
    void everyWarmUpJobSucceedsAndOnlyBinaryFormatsLoadTheirLibraries() throws Exception {
        expect(0, shell("$JAVA_HOME/bin/java -cp ${M%/*}/../lib/make24.jar make24.cli.WarmUp . binary"));
        String logged = "JAVA_OPTS=-Xlog:class+load:file=loaded $M solve in.csv -q -o ";
        expect(0, shell(logged + "r.parquet && grep 'parquet.schema.MessageType ' loaded"), "shared objects file");
        expect(0, shell(logged + "r.csv && ! grep -E 'org.apache.parquet|aalto|mustache' loaded"));
    }

    @Test
    void aTypoInTheOptionsIsAnError() throws Exception {
        expect(1, shell("JAVA_OPTS='-Xmx1g -XX:+UseTypoGC' $M --version"), "UseTypoGC", "JAVA_OPTS");
        expect(1, shell("JAVA_OPTS=-XX:MaxRamPercentage=50 $M --version"), "MaxRamPercentage");
        expect(1, shell("JAVA_TOOL_OPTIONS=-Xmz2g $M --version"), "-Xmz2g");
        expect(0, shell("JAVA_OPTS='-Xmx1g -XX:+UseParallelGC' $M solve --puzzle '3 8'"), "3 * 8");
    }

    @Test
    void keepsAWorkingLocaleAndReplacesAnyOther() throws Exception {
        java("echo \"[${LC_ALL-}]\" >locale");
        String run =
                " JAVA_HOME=jdk $M solve --puzzle '3 8' -q -o $'\\303\\251.csv' && rm $'\\303\\251.csv' && cat locale";
        assertEquals(new Ended(0, "[]\n"), shell("env -i LANG=C.UTF-8" + run));
        for (String broken : List.of("LANG=C", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8")) {
            assertEquals(new Ended(0, "[C.UTF-8]\n"), shell("env -i " + broken + run));
        }
    }

    @Test
    void eachJavaAndEachPlaceOfTheJarGetsItsOwnClassArchive() throws Exception {
        String run = " JAVA_HOME=jdk JAVA_OPTS=-Xlog:class+load:file=loaded ./*/bin/make24 --version && "
                + "grep 'cli.Main ' loaded && echo archives=$(ls */lib/*.jsa | wc -l)";
        java("");
        expect(
                0,
                shell("mkdir -p app/lib && cp -r ${M%/*} app && cp ${M%/*}/../lib/make24.jar app/lib;" + run),
                "shared objects file",
                "archives=1");
        expect(0, shell(run), "shared objects file", "archives=1");
        java("case $* in *-Xinternalversion) echo 'the next release'; exit;; esac");
        expect(0, shell(run), "shared objects file", "archives=2");
        expect(0, shell("mv app moved;" + run), "shared objects file", "archives=3");
    }

    /** Makes {@code jdk} a Java home whose java runs this line first. */
    private void java(String line) throws IOException {
        Files.createDirectories(folder.resolve("jdk/bin"));
        Path java = file(
                "jdk/bin/java",
                "#!/bin/sh\n" + line + "\nexec '" + System.getProperty("java.home") + "/bin/java' \"$@\"\n");
        assertTrue(java.toFile().setExecutable(true));
    }
}
