package make24.task;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Set;
import make24.puzzle.Classroom;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Solver;
import org.junit.jupiter.api.Test;

class ResultCodecTest {
    @Test
    void aJournalKeepsEveryResultOfTheYearGame() throws IOException {
        SolveTask task = new SolveTask(new Solver(), Rules.STANDARD, Set.of(Extra.STEPS));
        for (int target = 1; target <= 100; target++) {
            Result result = task.run(Puzzle.of(Classroom.parse("all").keepingOrder(), target, 2, 0, 2, 7), "");
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ResultCodec.write(result, new DataOutputStream(bytes));
            Result read = ResultCodec.read(ByteBuffer.wrap(bytes.toByteArray()));
            assertEquals(result.label(), read.label());
            assertEquals(result.note(), read.note());
            assertEquals(result.get(Field.SOLUTION), read.get(Field.SOLUTION));
            assertEquals(result.get(Field.STEPS), read.get(Field.STEPS));
        }
    }
}
