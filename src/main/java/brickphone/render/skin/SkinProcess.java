package brickphone.render.skin;

import brickphone.io.Errors;
import brickphone.io.Platform;
import brickphone.io.Workers;
import brickphone.render.phone.SkinImage;
import brickphone.render.skin.svg.SvgPicture;
import brickphone.text.BadInputException;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Measures or draws a user's skin in a second JVM, within a time limit. One stroke or filter can
 * keep Java2D busy for minutes, and only a process can be stopped in the middle of that. The limit
 * counts processor time, so a busy machine does not use it up.
 */
final class SkinProcess {
  private static final Path JAVA =
      Path.of(System.getProperty("java.home"), "bin", Platform.WINDOWS ? "java.exe" : "java");

  /** The height that asks for a measurement in place of a picture. */
  private static final int MEASURE = 0;

  private static final int LEAST_SECONDS = 5;
  private static final int MOST_SECONDS = 60;
  private static final int POLL_MILLIS = 50;

  private SkinProcess() {}

  /** A runtime that jlink has stripped has no java command. */
  static boolean canStart() {
    return Files.isExecutable(JAVA);
  }

  static Measurement measure(byte[] svg) {
    return Measurement.fromInts(run(svg, Cover.ORIGINAL, MEASURE, LEAST_SECONDS));
  }

  static SkinImage rasterise(byte[] svg, Cover cover, int height) {
    return SkinImage.fromInts(run(svg, cover, Math.max(1, height), secondsFor(height)).iterator());
  }

  /** A larger picture gets more time, in step with its area. */
  private static long secondsFor(int height) {
    return Math.min(MOST_SECONDS, LEAST_SECONDS + (long) height * height / 400_000);
  }

  static List<int[]> run(byte[] svg, Cover cover, int height, long seconds) {
    Process process = start(cover, height);
    FutureTask<List<int[]>> answer = new FutureTask<>(() -> ask(process, svg));
    try {
      Workers.start("skin pipe", answer);
      while (process.info().totalCpuDuration().orElse(Duration.ZERO).toSeconds() < seconds) {
        try {
          return answer.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
          // It is still at work.
        }
      }
      throw new BadInputException(
          "it takes more than "
              + seconds
              + " seconds to draw. Use fewer filters, longer dashes or simpler paths.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw SkinArt.refusal(e.getCause());
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }

  private static Process start(Cover cover, int height) {
    ProcessBuilder java =
        new ProcessBuilder(
            JAVA.toString(),
            "-Xmx" + Runtime.getRuntime().maxMemory(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            // A killed JVM would leave its file of counters behind, and warnings would spoil the
            // pipe.
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-Djava.awt.headless=true",
            SkinProcess.class.getName(),
            cover.colour().isEmpty() ? "original" : "%06x".formatted(cover.colour().getAsInt()),
            Integer.toString(height));
    // A class path can be longer than a command line may be.
    java.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    // Options that are meant for the phone, such as a debugger's port, would clash with these.
    java.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS"));
    try {
      return java.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    } catch (IOException e) {
      throw Errors.cannot("start", JAVA, e);
    }
  }

  private static List<int[]> ask(Process process, byte[] svg) throws IOException {
    DataOutputStream out = new DataOutputStream(process.getOutputStream());
    out.writeInt(svg.length);
    out.write(svg);
    out.flush();
    DataInputStream in = new DataInputStream(process.getInputStream());
    String refusal = in.readUTF();
    if (!refusal.isEmpty()) {
      throw new BadInputException(refusal);
    }
    return IntFile.read(in, Long.MAX_VALUE);
  }

  /** Reads a skin from standard input, and writes a refusal, or "" and then the result. */
  public static void main(String[] args) throws IOException {
    DataInputStream in = new DataInputStream(System.in);
    byte[] svg = in.readNBytes(in.readInt());
    Workers.start("skin pipe", SkinProcess::endWithParent);
    int height = Integer.parseInt(args[1]);
    DataOutputStream out = new DataOutputStream(System.out);
    try {
      SkinArt art = new SkinArt(svg, SvgPicture.Clipping.EXACT);
      List<int[]> result =
          height == MEASURE
              ? art.measurement().toInts()
              : art.rasterise(Cover.parse(args[0]), height).toInts();
      out.writeUTF("");
      IntFile.write(out, result);
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      out.writeUTF(SkinArt.refusal(e).getMessage());
    }
    out.flush();
  }

  /** The pipe closes when the phone ends, even if it is killed. */
  private static void endWithParent() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      // As for the end of the pipe.
    }
    Runtime.getRuntime().halt(1);
  }
}
