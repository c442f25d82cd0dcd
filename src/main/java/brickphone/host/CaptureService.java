package brickphone.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.capture.Capture;
import brickphone.capture.CaptureFolder;
import brickphone.capture.CaptureRequest;
import brickphone.capture.Format;
import brickphone.capture.GifRecorder;
import brickphone.clip.Clip;
import brickphone.clip.Footage;
import brickphone.controls.KeyMap;
import brickphone.core.AppCrashException;
import brickphone.core.Scene;
import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import brickphone.io.Platform;
import brickphone.io.Workers;
import brickphone.replay.Replay;
import brickphone.session.CaptureSettings;
import brickphone.session.Captures;
import brickphone.session.ClipSource;
import brickphone.session.Hints;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import brickphone.text.BadInputException;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the session's captures to the captures folder, on worker threads, so play never waits. */
public final class CaptureService implements Captures {
  /** How long a capture may still take once a signal has come, or the display has gone. */
  private static final int GRACE_SECONDS = 3;

  private final LaunchOptions launch;
  private final DesktopFrontend frontend;
  private final CaptureSettings styles;
  private final Executor pictures = Workers.queue("captures");

  /** Replays and tunes go straight here, and never wait behind a long GIF. */
  private final FileQueue files;

  private final CompletableFuture<Boolean> gameSaved = new CompletableFuture<>();
  private @Nullable Path firstRecording;
  private volatile boolean ending;
  private volatile boolean outOfTime;

  CaptureService(LaunchOptions launch, DesktopFrontend frontend) {
    this.launch = launch;
    this.frontend = frontend;
    files = new FileQueue(launch.home()::captures, this::complain);
    styles = launch.captureSettings(this::complain);
    firstRecording = launch.record();
    Workers.atExit("captures at exit", this::giveUpSoon);
  }

  /** Prints that a file was saved, and returns the same news for the window. */
  public static Status announce(Path file, String measures) {
    String detail = measures.isEmpty() ? "" : " (" + measures + ")";
    System.out.println("Saved " + file + detail);
    return new Status(false, "Saved " + file.getFileName() + detail, file.toString());
  }

  /** The first recording goes to the file of --record, if there is one. */
  @Override
  public Recording record(String subject, Settings looks) {
    Path named = firstRecording;
    firstRecording = null;
    GifRecorder recorder =
        new GifRecorder(
            maker ->
                named != null
                    ? maker.apply(named)
                    : new CaptureFolder(launch.home().captures()).save(subject, "gif", maker),
            () -> styles.style(looks));
    AtomicBoolean failed = new AtomicBoolean();
    recorder.start(
        reason -> {
          failed.set(true);
          complain("The recording goes on in memory, to be saved when you stop it: " + reason);
        });
    return new Recording() {
      @Override
      public void scene(long nanos, Scene scene) {
        recorder.scene(nanos, scene);
      }

      @Override
      public void stop(long nanos, ClipSource kept) {
        CompletableFuture<Optional<Capture>> written = recorder.stop(nanos);
        later(
            () -> {
              written.join().ifPresent(capture -> deliver(capture, looks));
              if (failed.get()) {
                encode(kept, looks);
              }
            });
      }
    };
  }

  @Override
  public void save(ClipSource source, Settings looks) {
    frontend.report(Status.news("Saving..."));
    later(() -> encode(source, looks));
  }

  private void encode(ClipSource source, Settings looks) {
    String subject = source.subject();
    Format format = source.clip() instanceof ClipSource.OfStill ? Format.PNG : Format.GIF;
    Clip clip = source.clip().get();
    CaptureRequest request = CaptureRequest.of(format, clip, styles.style(looks));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      long millis = request.writeTo(bytes, part -> giveWay());
      write(
          subject,
          format.extension(),
          bytes.toByteArray(),
          file -> deliver(new Capture(file, millis, bytes.size()), looks));
    } catch (CancellationException late) {
      complain("the " + format + " of " + subject + " was not finished.");
      Footage.Played game = clip.footage().game();
      if (game != null) {
        saveSmall(subject, "replay", text(game.replay()), "export makes a GIF of it");
      }
    }
  }

  /**
   * Once the program is ending, a capture waits for the game to be saved, and then may not last.
   */
  private void giveWay() {
    if (ending) {
      gameSaved.join();
    }
    if (outOfTime) {
      throw new CancellationException();
    }
  }

  private void deliver(Capture capture, Settings settings) {
    Status saved = announce(capture.file(), capture.measures());
    KeyMap keys = new KeyMap(settings, Platform.MAC);
    frontend.copy(
        capture.file(),
        copied -> {
          String more = (copied ? "It is on the clipboard · " : "") + "{share} edits it";
          frontend.report(
              new Status(false, saved.text() + "\n" + Hints.forKeyboard(more, keys), saved.file()));
        });
  }

  @Override
  public void saveCrash(Replay replay) {
    saveSmall(
        replay.setup().program().id() + "-crash", "replay", text(replay), "it repeats the crash");
  }

  @Override
  public void saveFile(String subject, String extension, byte[] bytes) {
    saveSmall(subject, extension, bytes, "");
  }

  private void saveSmall(String subject, String extension, byte[] bytes, String remark) {
    write(subject, extension, bytes, file -> frontend.report(announce(file, remark)));
  }

  private void write(String subject, String extension, byte[] bytes, Consumer<Path> saved) {
    files.add(
        new FileQueue.Entry(subject, extension, file -> Files.write(file, bytes), null, saved));
  }

  /** Writes the file of --save-replay, if there is one. */
  @Override
  public void gameEnded(Replay game) {
    if (launch.saveReplay() != null) {
      AtomicFile.Contents text = file -> Files.write(file, text(game));
      files.add(new FileQueue.Entry("game", "replay", text, launch.saveReplay(), file -> {}));
    }
  }

  private static byte[] text(Replay replay) {
    return replay.toText().getBytes(UTF_8);
  }

  /** Waits for every file. The game must have been saved before. */
  void finish() {
    files.drain();
    gameSaved.complete(true);
    drained().join();
    files.close();
  }

  /** Holds the encoder, which would take the processor and the memory from saving the game. */
  void holdBack() {
    ending = true;
  }

  /** The program is being ended from outside, so a long GIF is soon given up. */
  void giveUpSoon() {
    holdBack();
    drained().completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS).join();
    outOfTime = true;
  }

  private CompletableFuture<@Nullable Void> drained() {
    return CompletableFuture.runAsync(() -> {}, pictures);
  }

  private void later(Runnable job) {
    pictures.execute(
        () -> {
          try {
            job.run();
          } catch (AppCrashException crash) {
            complain("no GIF was made, since the app crashed.\n" + crash.report());
          } catch (BadInputException | OutOfMemoryError error) {
            complain(Errors.describe(error));
          }
        });
  }

  private void complain(String problem) {
    frontend.report(Status.problem(problem));
  }
}
