package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding the puzzle in a row. In the tables, ~ is a line break. */
class LayoutTest extends CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            in.csv   | Rank,Puzzles~7,1 2 3 4                  |                                   | [1,2,3,4] 24
            in.csv   | ,goal,nums~0,98,[44 19 35]              |                                   | [44,19,35] 98
            in.csv   | hand~"[ 8 31  38]"                      |                                   | [8,31,38] 24
            in.csv   | hand~"(1, 2, 3, 4)"                     |                                   | [1,2,3,4] 24
            in.csv   | hand~"['1', '2']"                       |                                   | [1,2] 24
            in.csv   | hand~[ 8. 3.]                           |                                   | [8,3] 24
            in.csv   | tiles~"25,100"                          |                                   | [25,100] 24
            in.csv   | cards~A 5 j K                           |                                   | [1,5,11,13] 24
            in.csv   | digits~0138                             |                                   | [0,1,3,8] 24
            in.csv   | numbers~'-1 2 3 4                       |                                   | [-1,2,3,4] 24
            in.csv   | id,Card 1,Card 2,Card 3~9,Q,2,          |                                   | [12,2] 24
            in.csv   | n1,n0,x,x~1,2,3,4                       |                                   | [2,1] 24
            in.csv   | A,B,C,D,y~1,2,3,4,5                     |                                   | [1,2,3,4] 24
            in.csv   | a,b~3.00e+00,1000000000                 |                                   | [3,1000000000] 24
            in.csv   | ,0,1,2,3~0,6,7,8,9                      |                                   | [6,7,8,9] 24
            in.csv   | A,J,Q,K~1127                            |                                   | [1,11,12,13] 24; [1,1,2,7] 24
            in.csv   | 1,2,3,4,10~5,5,10                       | --target last                     | [1,2,3,4] 10; [5,5] 10
            in.csv   | 1,2,3,4,10                              | --target-column 5                 | [1,2,3,4] 10
            in.csv   | p1,1 2 3 4~hand,5 5 5 5                 | --numbers 2                       | [1,2,3,4] 24; [5,5,5,5] 24
            in.csv   | who,what~me,1 2 3 4                     | --numbers 2                       | [1,2,3,4] 24
            in.csv   | x,y,total~3,8,11                        | --numbers y,x --target -5         | [8,3] -5
            in.csv   | 0,1,2,3~6,7,8,9                         | --header                          | [6,7,8,9] 24
            in.txt   | 1 2 3 4~5  5 5 5                        |                                   | [1,2,3,4] 24; [5,5,5,5] 24
            in.txt   | a  b  target~3  8  11                   |                                   | [3,8] 11
            in.csv   | # n0,n1,n2,target~1,3,8,12              |                                   | [1,3,8] 12
            in.csv   | #,#1,#2~7,3,8                           |                                   | [3,8] 24
            in.csv   | n,n1,n2~2,3,8                           |                                   | [3,8] 24
            in.txt   | # a b c d~3 4 8 9                       |                                   | [3,4,8,9] 24
            in.txt   | # target a b~11 3 8                     | --delimiter space                 | [3,8] 11
            in.txt   | # a b~7 3 8                             |                                   | [3,8] 24
            in.csv   | Target: 10~a,b~4,6                      | --target 10                       | [4,6] 10
            in.txt   | 7 3 8                                   | --numbers 2,3 --target-column 1   | [3,8] 7
            in.txt   | [1, 2, 3, 4]~[5, 5, 5, 5]               |                                   | [1,2,3,4] 24; [5,5,5,5] 24
            in.dat   | x:1 2 3 4                               | --delimiter : --numbers 2         | [1,2,3,4] 24
            in.json  | [[1,2,3,4],~[5,5,5,5.0]]                |                                   | [1,2,3,4] 24; [5,5,5,5] 24
            in.json  | [{"a":3,"b":"8"},{"b":2,"a":1,"c":3}]   |                                   | [3,8] 24; [1,2,3] 24
            in.json  | {"nums":[3,8]}~{"nums":"4 6"}           |                                   | [3,8] 24; [4,6] 24
            in.jsonl | [1,2,3,4]~["A","J",5,5]                 |                                   | [1,2,3,4] 24; [1,11,5,5] 24
            in.jsonl | {"i":"3,8","o":"5"}~{"o":4,"i":[2,2]}   | --numbers 1 --target-column 2     | [3,8] 5; [2,2] 4
            in       | {"input":"86,28,114"}                   | --numbers input --target last     | [86,28] 114
            """)
    void findsPuzzles(String name, String content, String options, String expected) throws IOException {
        Path report = folder.resolve("report.jsonl");
        expect(0, Cli.run("solve", input(name, content), "-o", report, words(options)));
        List<String> found =
                Files.readAllLines(report).stream().map(LayoutTest::puzzleIn).toList();
        assertEquals(expected, String.join("; ", found));
    }

    @ParameterizedTest
    @CsvSource({"target=10, 2", "goal=10/split=test, 2", "target=24, 0", "size=2, 0", "target=10/runs, 2"})
    void assumesNoTargetInAPartitionOfAnother(String partition, int exit) throws IOException {
        Files.createDirectories(folder.resolve(partition));
        Path part = input(partition + "/part.csv", "numbers~4 6");
        expect(exit, Cli.run("solve", part));
        expect(exit, Cli.run("solve", input("in.csv", "numbers~3 8"), "--exclude", part));
        expect(0, Cli.run("solve", part, "--target", "10"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            in.csv   | Rank,id,x~1,2,3                  |                        | --numbers
            in.csv   | cards,hand~1 2,3 4               |                        | --numbers
            in.csv   | n1,n2,n4~1,2,3                   |                        | --numbers
            in.csv   | a,b,x1,x2~1,2,3,4                |                        | --numbers
            in.csv   | Card,Card.1,Card.2~1,2,3         |                        | "Card" may belong
            in.csv   | id,n,n_1,n_2~7,1,2,3             |                        | "n" may belong
            in.csv   | Target:,10~numbers~4 6           |                        | "Target: 10" may be the target
            in.csv   | Week 3: make 10~a,b~4,6          |                        | "make 10" may be the target
            in.csv   | a,b,b~1,2,3                      |                        | --numbers
            in.csv   | 1 2 3 4,17                       |                        | --numbers
            in.csv   | x,x~1 2,3 4                      | --numbers x            | position
            in.csv   | a,b~1,2                          | --numbers z            | "a", "b"
            in.jsonl | {"input":"1,2","output":3}       |                        | --numbers
            in.jsonl | {"input":"1,2","output":3}       | --numbers input        | --target
            in.csv   | a,b,Result~1,2,3                 |                        | --target
            in.csv   | a,b,target,goal~1,2,3,4          |                        | --target-column
            in.csv   | 1,2,3,4,10                       |                        | --target
            in.csv   | tiles~1 2 3 4                    | --rules tv-countdown   | --target
            in.csv   | a,b~1,2                          | --rules countdown      | tv-countdown
            in.csv   | a,b~1,2                          | --thread 2             | no option
            in.csv   | a,b~1,2                          | --target 1 --target 2  | more than once
            in.csv   | a,b~1,2                          | --summary --bogus      | needs a value
            in.csv   | a,b~1,2                          | --with colour          | steps
            in.csv   | a,b~1,2                          | -o report.docx         | .csv
            """)
    void stopsRatherThanGuess(String name, String content, String options, String phrase) throws IOException {
        expect(2, solve(input(name, content), (Object) words(options)), phrase);
        assertFalse(Files.exists(report()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            in.csv   | a,b~3,8~2.5,8                            | line 3, column a: "2.5" is not a whole number
            in.csv   | a,b~3,8~~3,"1,000"                       | line 4, column b: "1,000" may have a thousands
            in.csv   | a,b~3,8~3,1.000                          | thousands
            in.csv   | a,b~3,8~3,1E+09                          | rounded
            in.csv   | a,b~3,8~3,4294967304                     | beyond the limit
            in.csv   | a,b,c~3,8,1~3,,8                         | line 3, column b: the cell is empty
            in.csv   | a,b~3,8~3,8,keep me                      | has 2; a cell that holds the delimiter needs quotes, and row names need a header cell; {"column3":"keep me"}
            in.csv   | a,b,target~3,8,24~3,8,                   | column target: the cell is empty
            in.csv   | a,b,target~3,8,24~3,8,K                  | column target: "K" is not a number
            in.csv   | why,hand~"x~y",3 8~,"1,000 2"            | line 4, column hand: "000" in "1,000 2" has a leading zero
            in.csv   | hand~3 8~"1,,3,4"                        | hole
            in.csv   | hand~3 8~"2,5 3 4 6"                     | decimal comma
            in.csv   | hand~3 8~138                             | 2 to 100 numbers, not 1
            in.csv   | 1,2,x,4~1,2,3,4                          | line 1, column 3: "x" is not a number
            in.csv   | A,J,Q,Z~1,2,3,4                          | line 1, column 4
            in.csv   | 1,2,3,4~1,2,3,4,10                       | --target
            in.jsonl | {"nums":[3,8],"goal":5}~{"nums":[3,8]}   | "goal" is not a column
            in.jsonl | {"nums":[3,8]}~null                      | line 2
            in.jsonl | {"nums":[3,8]}~{"nums":[3,[8]]}          | "[8]" is not a number
            """)
    void marksBadRowsAndGoesOn(String name, String content, String note) throws IOException {
        expect(3, solve(input(name, content)), "1 invalid", name + ": line ");
        assertEquals(2, column("status").size());
        assertContains(column("note").get(column("status").indexOf("invalid")), note);
    }

    @Test
    void theMostNumbersDependOnTheRules() throws IOException {
        Path input = file("in.csv", "hand\n3 8\n" + "2 ".repeat(12) + "\n" + "1 ".repeat(101) + "\n");
        expect(3, solve(input), "2 solved", "line 4, column hand: a puzzle has 2 to 100 numbers, not 101");
        expect(3, solve(input, "--rules", "subset"), "line 3, column hand: a puzzle has 2 to 10 numbers, not 12");
    }

    @Test
    void aShortRecordDoesNotBorrowAnothersTarget() throws IOException {
        expect(0, solve(file("in.jsonl", "{\"nums\":[3,8]}\n{\"nums\":[3,8],\"target\":11}\n")));
        assertEquals(List.of("3 * 8", "3 + 8"), column("solution"));
    }

    /** The numbers and the target of a JSON record. */
    static String puzzleIn(String record) {
        return record.replaceAll(".*\"numbers\":(\\[.*?\\]).*", "$1 ")
                + record.replaceAll(".*\"target\":(-?\\d+).*", "$1");
    }

    private Path input(String name, String content) throws IOException {
        return file(name, content.replace('~', '\n') + "\n");
    }

    private static String[] words(String options) {
        return options == null ? new String[0] : options.split(" ", -1);
    }
}
