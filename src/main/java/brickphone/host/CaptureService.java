package brickphone.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Tune;
import brickphone.capture.Capture;
import brickphone.capture.CaptureFolder;
import brickphone.capture.CaptureRequest;
import brickphone.capture.Format;
import brickphone.capture.GifRecorder;
import brickphone.clip.Clip;
import brickphone.clip.Footage;
import brickphone.clip.SceneSequence;
import brickphone.controls.KeyMap;
import brickphone.core.AppCrashException;
import brickphone.core.Scene;
import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import brickphone.io.Platform;
import brickphone.io.Workers;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.session.Captures;
import brickphone.session.ClipSource;
import brickphone.session.Hints;
import brickphone.session.Status;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.sound.Wav;
import brickphone.text.BadInputException;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes the session's captures to the captures folder, on worker threads, so play never waits. */
public final class CaptureService implements Captures {
  /** How long a capture may still take once a signal has come, or the display has gone. */
  private static final int GRACE_SECONDS = 3;

  private final LaunchOptions launch;
  private final DesktopFrontend frontend;
  private final Executor pictures = Workers.queue("captures");

  /** Replays and tunes go straight here, and never wait behind a long GIF. */
  private final FileQueue files;

  private final CompletableFuture<Boolean> gameSaved = new CompletableFuture<>();
  private final AtomicReference<@Nullable GifRecorder> recorder = new AtomicReference<>();
  private volatile Settings settings = new Settings(Map.of());
  private volatile boolean ending;
  private volatile boolean outOfTime;

  CaptureService(LaunchOptions launch, DesktopFrontend frontend) {
    this.launch = launch;
    this.frontend = frontend;
    files = new FileQueue(launch.home()::captures, text -> frontend.report(Status.problem(text)));
    Workers.atExit("captures at exit", this::giveUpSoon);
  }

  /** Prints that a file was saved, and returns the same news for the window. */
  public static Status announce(Path file, String measures) {
    String detail = measures.isEmpty() ? "" : " (" + measures + ")";
    System.out.println("Saved " + file + detail);
    return new Status(false, "Saved " + file.getFileName() + detail, file.toString());
  }

  @Override
  public void configure(Settings next) {
    settings = next;
  }

  @Override
  public void scene(long nanos, Scene scene) {
    GifRecorder running = recorder.get();
    if (running != null) {
      running.scene(nanos, scene);
    }
  }

  @Override
  public boolean toggleRecording(String subject, long nanos, Scene scene) {
    if (stopRecording(nanos)) {
      return false;
    }
    start(new GifRecorder(open -> folder().save(subject, "gif", open), styles(settings)::framed))
        .scene(nanos, scene);
    return true;
  }

  /** Starts the recording of --record. */
  void startRecording(Path file) {
    start(new GifRecorder(file, styles(settings)::bare));
  }

  GifRecorder start(GifRecorder next) {
    recorder.set(next);
    frontend.recording(true);
    return next.start(
        error -> {
          // It may have been stopped, and another one started since.
          if (recorder.compareAndSet(next, null)) {
            frontend.recording(false);
          }
          frontend.report(Status.problem(error));
        });
  }

  private boolean stopRecording(long nanos) {
    GifRecorder running = recorder.getAndSet(null);
    if (running != null) {
      frontend.recording(false);
      CompletableFuture<Optional<Capture>> finished = running.stop(nanos);
      later(() -> finished.join().ifPresent(this::deliver));
    }
    return running != null;
  }

  @Override
  public void saveClip(ClipSource source) {
    capture(source.subject(), Format.GIF, source.clip(), settings);
  }

  @Override
  public void saveAnimation(String subject, SceneSequence scenes) {
    String phone = Setting.CAPTURE.format(Setting.Picture.PHONE);
    capture(
        subject,
        Format.GIF,
        () -> Clip.of(scenes),
        settings.with(Map.of(Setting.CAPTURE.key, phone)));
  }

  @Override
  public void savePicture(String subject, Scene scene) {
    capture(subject, Format.PNG, () -> Clip.of(SceneSequence.still(scene)), settings);
  }

  private CaptureSettings styles(Settings looks) {
    return new CaptureSettings(
        looks, launch.skins(), text -> frontend.report(Status.problem(text)));
  }

  private void capture(String subject, Format format, Supplier<Clip> clip, Settings looks) {
    frontend.report(Status.news("Saving..."));
    later(() -> encode(subject, CaptureRequest.of(format, clip.get(), styles(looks).framed())));
  }

  private void encode(String subject, CaptureRequest request) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      long millis = request.writeTo(bytes, part -> giveWay());
      save(
          subject,
          request.format().extension(),
          bytes.toByteArray(),
          file -> deliver(new Capture(file, millis, bytes.size())));
    } catch (CancellationException late) {
      frontend.report(
          Status.problem("the " + request.format() + " of " + subject + " was not finished."));
      Footage.Played game = request.clip().footage().game();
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

  private void deliver(Capture capture) {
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
  public void saveTune(Ringtone tune, boolean asSound) {
    String rtttl = tune.toRtttl() + "\n";
    byte[] bytes = asSound ? Wav.of(Tune.of(rtttl)) : rtttl.getBytes(UTF_8);
    saveSmall("tune " + tune.name().toLowerCase(Locale.ROOT), asSound ? "wav" : "txt", bytes, "");
  }

  private void saveSmall(String subject, String extension, byte[] bytes, String remark) {
    save(subject, extension, bytes, file -> frontend.report(announce(file, remark)));
  }

  private void save(String subject, String extension, byte[] bytes, Consumer<Path> saved) {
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

  @Override
  public void close(long nanos) {
    stopRecording(nanos);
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
            frontend.report(
                Status.problem("no GIF was made, since the app crashed.\n" + crash.report()));
          } catch (BadInputException | OutOfMemoryError error) {
            frontend.report(Status.problem(Errors.describe(error)));
          }
        });
  }

  private CaptureFolder folder() {
    return new CaptureFolder(launch.home().captures());
  }
}
