package make24.spark;

import static make24.spark.LocalSpark.assertLikeLocalJob;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import make24.layout.number.GivenNumbers;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Submits the built jar to a cluster of two executor JVMs. */
@Timeout(600)
class ClusterIT {
    @TempDir
    Path folder;

    private Process driver;

    @Test
    void givesTheLocalJobsResults() throws Exception {
        List<String> arguments = solve("""
                id,numbers,target,comment
                1,3 3 8 8,24,"two
                lines, and ""quotes""\"
                2,1 1 1 1,24,café
                3,"[44, 19, 35]",98,back\\
                4,1 2 x 4,24,
                5,1 2 3 4,,no target
                6,"A 5
                J K",24,
                7,1 2 3 4,24,one cell,too many
                8,534 936 797 924 959,959,
                """);
        submit(arguments);
        assertEquals(0, driver.waitFor(), log());
        assertTrue(log().contains("8 rows: 3 invalid"), log());
        assertLikeLocalJob(arguments, output(), "id", "comment", "status", "solution");
    }

    @Test
    void losesAndRepeatsNoRowWhenAnExecutorDies() throws Exception {
        Random random = new Random(24);
        StringBuilder rows = new StringBuilder("id,numbers,target\n");
        for (int id = 0; id < 2000; id++) {
            rows.append(id + "," + GivenNumbers.whole(random.ints(6, 1, 100).toArray()) + "," + id + "\n");
        }
        List<String> arguments = solve(rows.toString());
        submit(arguments);
        // Only the stage that solves has this many tasks.
        while (driver.isAlive() && !log().contains("(4/24)")) {
            Thread.sleep(20);
        }
        List<ProcessHandle> executors =
                driver.children().filter(ClusterIT::isJava).toList();
        assertEquals(2, executors.size(), log());
        executors.get(0).destroyForcibly();
        assertEquals(0, driver.waitFor(), log());
        // Spark names no failure for a task that was still being launched, but it always starts a second attempt.
        assertTrue(log().contains("Lost executor") && log().matches("(?s).*Starting task \\d+\\.1 in stage.*"), log());
        assertLikeLocalJob(arguments, output(), "id", "status", "solution");
    }

    @AfterEach
    void stopCluster() {
        driver.descendants().forEach(ProcessHandle::destroyForcibly);
        driver.destroyForcibly();
    }

    private static boolean isJava(ProcessHandle process) {
        return process.info().command().orElse("").endsWith("java");
    }

    private List<String> solve(String csv) throws IOException {
        return List.of("solve", Files.writeString(folder.resolve("in.csv"), csv).toString());
    }

    /** Does what the spark-submit script does. Executors find Spark's jars under a home that has a RELEASE file. */
    private void submit(List<String> arguments) throws IOException {
        Path home = Files.createDirectory(folder.resolve("spark"));
        Path jars = Files.createSymbolicLink(
                home.resolve("jars"), Path.of(System.getProperty("make24.spark.home"), "jars"));
        Files.createFile(home.resolve("RELEASE"));
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of("-cp", jars + "/*", "org.apache.spark.deploy.SparkSubmit"));
        command.addAll(List.of("--master", "local-cluster[2,1,1024]", "--conf", "spark.sql.shuffle.partitions=24"));
        LocalSpark.LOOPBACK_ONLY.forEach((key, value) -> command.addAll(List.of("--conf", key + "=" + value)));
        command.add(System.getProperty("make24.spark.jar"));
        command.addAll(arguments);
        command.addAll(List.of("-o", output().toString()));
        ProcessBuilder submit = new ProcessBuilder(command).directory(folder.toFile());
        submit.environment().put("SPARK_HOME", home.toString());
        submit.environment().put("SPARK_SCALA_VERSION", "2.13");
        submit.environment().put("SPARK_LOCAL_DIRS", folder.resolve("scratch").toString());
        driver = submit.redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private String log() throws IOException {
        return Files.readString(folder.resolve("log"));
    }

    private Path output() {
        return folder.resolve("out");
    }
}
