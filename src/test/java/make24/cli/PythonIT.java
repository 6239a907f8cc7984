package make24.cli;

import java.nio.file.Path;
import make24.testing.Needs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the tests in {@code src/test/python} on the module in the archive. */
class PythonIT extends ProcessTest {
    @ParameterizedTest
    @CsvSource({"Grading,sys", "Concurrency,sys", "Lifetime,sys", "Arrays,'numpy, pyarrow'"})
    void passes(String tests, String imports) throws Exception {
        Needs.programs("python3");
        Needs.that(
                shell("python3 -c \"import sys, $1; assert sys.version_info >= (3, 9)\"", imports)
                                .exit()
                        == 0,
                "Python 3.9 or newer, with " + imports);
        String script =
                "PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=${M%/*/*}/python:$1 timeout 300 python3 -m unittest test_make24.$2";
        expect(0, shell(script, Path.of("src/test/python").toAbsolutePath(), tests), "OK");
    }
}
