package brickphone.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.capture.gif.Gif;
import brickphone.io.AtomicFile;
import brickphone.io.Workers;
import brickphone.text.BadInputException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Has ffmpeg make a video with sound, from a GIF and a WAV in a temporary folder. */
public final class Mp4Writer {
  private static final String NO_FFMPEG =
      "an MP4 needs ffmpeg, which is not on the PATH.\nInstall ffmpeg, or export a .gif.";
  private static final String TIME_DONE = "out_time_us=";

  /** A GIF has at most 50 frames a second. Players want even sides, and colours that are named. */
  private static final String FILTERS =
      "fps=50,tpad=stop=-1:stop_mode=clone,"
          + "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p";

  private static final String OUTPUT_OPTIONS =
      "-crf 15 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"
          + " -movflags +faststart -f mp4";

  private Mp4Writer() {}

  /** Replaces a file once the new one is whole. An error is a {@link BadInputException}. */
  public static Capture write(
      Path file,
      Excerpt excerpt,
      CaptureStyle captureStyle,
      boolean mute,
      DoubleConsumer progress) {
    requireFfmpeg();
    return Capture.write(
        file,
        temporary -> {
          try (Scratch scratch = new Scratch()) {
            Path gif = scratch.file("picture.gif");
            long millis;
            try (OutputStream out = AtomicFile.open(gif)) {
              millis = Gif.of(excerpt.scenes(unused -> {}), captureStyle).writeTo(out);
            }
            List<String> command = words("ffmpeg -nostdin -y -v error -progress pipe:1");
            command.addAll(List.of("-i", url(gif)));
            if (!mute) {
              Path wav = scratch.file("sound.wav");
              excerpt.sound(wav, false, unused -> {});
              command.addAll(List.of("-i", url(wav), "-af", "apad"));
            }
            command.addAll(words("-vf " + FILTERS + " -t " + millis + "ms " + OUTPUT_OPTIONS));
            command.add(url(temporary));
            run(command, scratch.file("log"), micros -> progress.accept(micros / 1e3 / millis));
            return millis;
          }
        });
  }

  private static void requireFfmpeg() {
    try {
      new ProcessBuilder("ffmpeg", "-v", "quiet", "-version")
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      throw new BadInputException(NO_FFMPEG);
    }
  }

  private static void run(List<String> command, Path log, DoubleConsumer micros)
      throws IOException {
    Process ffmpeg = new ProcessBuilder(command).redirectError(log.toFile()).start();
    // It must be gone before the drafts are removed, or it could make one again.
    Workers.atExit("ffmpeg", () -> ffmpeg.destroyForcibly().onExit().join());
    try (BufferedReader report = ffmpeg.inputReader(UTF_8)) {
      for (String line = report.readLine(); line != null; line = report.readLine()) {
        if (line.matches(TIME_DONE + "\\d+")) {
          micros.accept(Double.parseDouble(line.substring(TIME_DONE.length())));
        }
      }
    }
    int status = ffmpeg.onExit().join().exitValue();
    if (status != 0) {
      String said = new String(Files.readAllBytes(log), UTF_8).lines().findFirst().orElse("");
      throw new IOException(
          "ffmpeg ended with status " + status + (said.isBlank() ? "" : ".\n" + said.strip()));
    }
  }

  /** Keeps ffmpeg from taking a name for an option or a protocol. */
  private static String url(Path file) {
    return "file:" + file.toAbsolutePath();
  }

  private static List<String> words(String line) {
    return new ArrayList<>(List.of(line.split(" ")));
  }

  /** A temporary folder, which also goes on Ctrl-C. */
  private static final class Scratch implements Closeable {
    private final Deque<Path> made = new ArrayDeque<>();

    Scratch() throws IOException {
      note(Files.createTempDirectory("brickphone"));
    }

    Path file(String name) throws IOException {
      return note(Files.createFile(made.getLast().resolve(name)));
    }

    private Path note(Path path) {
      made.addFirst(path);
      path.toFile().deleteOnExit();
      return path;
    }

    @Override
    public void close() throws IOException {
      for (Path path : made) {
        Files.deleteIfExists(path);
      }
    }
  }
}
