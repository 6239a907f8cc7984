package make24.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import make24.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replacing reports on disks and in folders that make it hard. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReplacingIT extends ProcessTest {
    private static final String SOLVE = "$M solve --puzzle '3 8' -q ";

    /** Stands in for a disk: it refuses what is named in REFUSE, and to replace mounted.csv. */
    private static final String AWKWARD_DISK = """
            #define _GNU_SOURCE
            #include <dlfcn.h>
            #include <errno.h>
            #include <fcntl.h>
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            #include <unistd.h>
            static int refuses(const char *what) { return getenv("REFUSE") && strstr(getenv("REFUSE"), what); }
            static int fail(int code) { errno = code; return -1; }
            static int mounted(const char *path) { return strstr(path, "/mounted.csv") != 0; }
            int rename(const char *a, const char *b) {
                return mounted(a) || mounted(b) ? fail(EBUSY) : renameat(AT_FDCWD, a, AT_FDCWD, b);
            }
            int link(const char *a, const char *b) {
                return refuses("links") || mounted(a) ? fail(EPERM) : linkat(AT_FDCWD, a, AT_FDCWD, b, 0);
            }
            """
            + Stream.of("fcntl", "fcntl64")
                    .map(name -> """
            int NAME(int fd, int command, ...) {
                __builtin_va_list rest;
                __builtin_va_start(rest, command);
                if (command == F_SETLK && refuses("locks")) return fail(ENOLCK);
                return ((int (*)(int, int, ...)) dlsym(RTLD_NEXT, "fcntl"))(fd, command, __builtin_va_arg(rest, long));
            }
            """.replace("NAME", name))
                    .collect(Collectors.joining());

    @TempDir
    Path tools;

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "links"})
    void aFailedRenameUndoesTheEarlierOnes(String refused) throws Exception {
        String disk = awkwardDisk(refused);
        for (String name : List.of("a.csv", "mounted.csv", "z.csv")) {
            file(name, "old " + name + "\n");
        }
        String state = "ls -liA --full-time; cat *.csv";
        String before = shell(state).messages();
        String others = " -o a.csv -o new.csv -o z.csv ";
        for (String reports :
                List.of("-o mounted.csv" + others, others + "-o mounted.csv", "-o b.csv -o mounted.csv" + others)) {
            expect(1, shell(disk + SOLVE + reports), "cannot write", "mounted.csv");
            assertEquals(before, shell(state).messages());
        }
        expect(0, shell(disk + SOLVE + others + "&& grep -c solved a.csv z.csv"), "a.csv:1", "z.csv:1");
        assertEquals(List.of("a.csv", "mounted.csv", "new.csv", "z.csv"), listing());
    }

    @Test
    void theRunAfterAKillBetweenTwoRenamesPutsTheOldReportBack() throws Exception {
        file(".report.csv.make24-old", "old");
        file(DRAFT, "new");
        expect(1, shell("echo none | $M solve --numbers 1 --no-header -o report.csv"), "no valid row");
        assertEquals("old", Files.readString(report()));
        assertEquals(List.of("report.csv"), listing());
    }

    @Test
    void withoutLocksTheLaterOfTwoRunsGetsItsReport() throws Exception {
        String disk = awkwardDisk("locks");
        file("report.csv", "old");
        Process first = startWaitingWriter(disk);
        Object draft = Files.getAttribute(folder.resolve(DRAFT), "fileKey");
        Process second = Launcher.start(folder, disk + "exec $M solve -o report.csv");
        await(() -> !draft.equals(Files.getAttribute(folder.resolve(DRAFT), "fileKey")));
        first.getOutputStream().close();
        expect(4, Launcher.finish(first), "another run");
        assertEquals("old", Files.readString(report()));

        second.getOutputStream().write("hand\n3 8\n".getBytes(UTF_8));
        second.getOutputStream().close();
        expect(0, Launcher.finish(second));
        assertEquals(List.of("3 * 8"), column("solution"));
        assertEquals(List.of("report.csv"), listing());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chmod 600 report.csv; setfacl -m u:4242:r report.csv",
                "chmod 644 report.csv; setfacl -m u:4242:- report.csv",
                "chmod 640 report.csv; setfacl -d -m u:4242:r,o:r .",
                "setfacl --set u::rw,g::-,g:4343:r,o::- report.csv; setfacl -d -m u:4242:rw ."
            })
    void theDraftAndTheNewReportHaveTheReadersOfTheOld(String setUp) throws Exception {
        Needs.programs("setfacl", "getfacl");
        file("report.csv", "old");
        expect(0, shell("set -e; " + setUp));
        String before = access("report.csv");
        Process writer = startWaitingWriter("");
        await(() -> access(DRAFT).equals(before));
        writer.getOutputStream().close();
        expect(0, Launcher.finish(writer));
        assertEquals(before, access("report.csv"));
    }

    @Test
    void aReportMadePrivateDuringTheRunStaysPrivate() throws Exception {
        Files.setPosixFilePermissions(file("report.csv", "old"), PosixFilePermissions.fromString("rw-r--r--"));
        Process writer = startWaitingWriter("");
        Files.setPosixFilePermissions(report(), PosixFilePermissions.fromString("r--------"));
        writer.getOutputStream().close();
        expect(0, Launcher.finish(writer));
        assertEquals("r--------", PosixFilePermissions.toString(Files.getPosixFilePermissions(report())));
    }

    @Test
    void aGroupThatCannotBeKeptGetsNoMoreThanOthers() throws Exception {
        Needs.programs("setfacl");
        expect(
                0,
                shell(anotherUser() + """
                for mode in 640 664 604 644; do echo old >$mode.csv; chmod $mode $mode.csv; done
                setfacl -m u:4343:- 644.csv; chown 4242:4444 *.csv
                """ + SOLVE
                        + "-o 640.csv -o 664.csv -o 604.csv -o 644.csv && stat -c %n=%a *.csv"),
                "604.csv=600\n640.csv=600\n644.csv=600\n664.csv=644\n");
    }

    @Test
    void somebodyElsesFileInAStickyFolderKeepsEveryReportOld() throws Exception {
        expect(
                1,
                shell(anotherUser()
                        + "chmod +t .; echo old | tee a.csv theirs.csv >z.csv; chown 4242 a.csv z.csv; chmod 666 theirs.csv; "
                        + SOLVE + "-o a.csv -o theirs.csv -o z.csv"),
                "theirs.csv");
        assertEquals("old\n".repeat(3), shell("cat *").messages());
        assertEquals(List.of("a.csv", "theirs.csv", "z.csv"), listing());
    }

    private String access(String name) throws Exception {
        return shell("getfacl -n \"$1\" | tail -n +2", name).messages();
    }

    /** The start of a script whose commands meet {@link #AWKWARD_DISK}. */
    private String awkwardDisk(String refused) throws Exception {
        Needs.programs("cc");
        Needs.that(Files.exists(Path.of("/usr/include/dlfcn.h")), "the headers of the C library");
        Files.writeString(tools.resolve("disk.c"), AWKWARD_DISK);
        expect(0, Launcher.run(tools, "cc -shared -fPIC -o disk.so disk.c -ldl"));
        return "export LC_ALL=C REFUSE=" + refused + " LD_PRELOAD='" + tools.resolve("disk.so") + "'; ";
    }

    /** The start of a script in which make24 runs as user 4242, who is in no other group. */
    private String anotherUser() throws Exception {
        Needs.programs("setpriv");
        Needs.that(shell("id -u").messages().equals("0\n"), "root, to make files that belong to others");
        expect(0, Launcher.run(tools, "cp -r \"${M%/*}\" \"${M%/*}/../lib\" . && chmod -R a+rX ."));
        return "chmod 777 .; M='setpriv --reuid 4242 --regid 4242 --clear-groups " + tools.resolve("bin/make24")
                + "'; ";
    }
}
