package make24.resume;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How some files stood when this was made, to notice if one is written to, replaced or removed. */
public final class FileStates {
    /** A file is not as it was. */
    public static final class Changed extends IOException {
        private Changed(Path file) {
            super(file + " changed during the run, so the old reports stay; run it again when the file is complete");
        }
    }

    private final Map<Path, Object> states = new LinkedHashMap<>();

    /** Pipes and devices are passed over. */
    public FileStates(List<Path> files) {
        for (Path file : files) {
            if (Files.isRegularFile(file)) {
                states.put(file, state(file));
            }
        }
    }

    /** These files as they stood, and others as they stand now. */
    public FileStates and(List<Path> files) {
        FileStates more = new FileStates(files);
        more.states.putAll(states);
        return more;
    }

    public void requireUnchanged() throws Changed {
        for (Map.Entry<Path, Object> before : states.entrySet()) {
            if (!state(before.getKey()).equals(before.getValue())) {
                throw new Changed(before.getKey());
            }
        }
    }

    private static Object state(Path file) {
        // Copying tools set the time of modification back. They cannot set the time of change.
        boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        try {
            return Files.readAttributes(
                    file, unix ? "unix:fileKey,size,lastModifiedTime,ctime" : "fileKey,size,lastModifiedTime");
        } catch (IOException gone) {
            return List.of();
        }
    }
}
