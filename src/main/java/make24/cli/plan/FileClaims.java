package make24.cli.plan;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import make24.job.Failure;
import make24.publish.Locations;

/** What each file is used for, so that none is written twice, or both read and written, by whatever paths. */
final class FileClaims {
    private final Map<Object, String> purposes = new HashMap<>();

    void read(Path file, String purpose) {
        purposes.put(Locations.identity(file), purpose);
    }

    /** Refuses a file that has a purpose already, which it then keeps. */
    void write(Path file, String purpose) throws Failure {
        String other = purposes.putIfAbsent(Locations.identity(file), purpose);
        if (other != null) {
            throw Failure.usage(purpose + " is the same file as " + other + "; choose another name");
        }
    }
}
