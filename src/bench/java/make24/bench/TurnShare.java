package make24.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;

/**
 * The shares of a job's work that only one thread can do at a time: reading a chunk, and writing one. They are counted
 * in the flight recorder's samples of the pipeline's threads. The JIT compiler and the collector are not sampled, so
 * the shares of the whole process are smaller. Waiting for the disk counts too, so the input should be in memory.
 */
record TurnShare(double reading, double writing) {
    private static final String RECORDING = "-XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints"
            + " -XX:StartFlightRecording=settings=none"
            + ",+jdk.ExecutionSample#enabled=true,+jdk.ExecutionSample#period=2ms"
            + ",+jdk.NativeMethodSample#enabled=true,+jdk.NativeMethodSample#period=2ms,filename=";

    /** The command should ask for one thread, so that the recorder's own thread has a core. */
    static TurnShare of(List<String> command) throws IOException, InterruptedException {
        Path recording = Files.createTempFile("make24-", ".jfr");
        try {
            ProcessBuilder job = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            job.environment().put("JAVA_OPTS", RECORDING + recording);
            if (job.start().waitFor() != 0) {
                throw new IOException(command + " failed");
            }
            List<RecordedEvent> samples = RecordingFile.readAllEvents(recording);
            double all = countIn(samples, "make24.pipeline.Pipeline$Server", "run");
            return new TurnShare(
                    countIn(samples, "make24.pipeline.Chunker", "next") / all,
                    countIn(samples, "make24.pipeline.Pipeline", "write") / all);
        } finally {
            Files.delete(recording);
        }
    }

    /** No sample at all means that the method has been renamed, and not that it is free. */
    private static long countIn(List<RecordedEvent> samples, String type, String method) throws IOException {
        long count = samples.stream()
                .filter(sample -> sample.getStackTrace() != null
                        && sample.getStackTrace().getFrames().stream()
                                .map(RecordedFrame::getMethod)
                                .anyMatch(called -> called.getName().equals(method)
                                        && called.getType().getName().equals(type)))
                .count();
        if (count == 0) {
            throw new IOException("the recording has no sample in " + type + "." + method);
        }
        return count;
    }
}
