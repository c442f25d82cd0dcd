package brickphone.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Tune;
import brickphone.capture.Capture;
import brickphone.capture.CaptureFolder;
import brickphone.capture.CaptureRequest;
import brickphone.capture.Format;
import brickphone.capture.GifRecorder;
import brickphone.capture.WavWriter;
import brickphone.clip.Clip;
import brickphone.clip.SceneSequence;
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
import brickphone.session.Frontend;
import brickphone.session.KeyMap;
import brickphone.session.Status;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes the session's captures to the captures folder, on worker threads, so play never waits. */
public final class CaptureService implements Captures {
  /** How long a capture may still take once a signal has come, or the display has gone. */
  private static final int GRACE_SECONDS = 3;

  private final LaunchOptions launch;
  private final Frontend frontend;
  private final Executor pictures = Workers.queue("captures");

  /** Replays and tunes never wait behind a long GIF. */
  private final Executor smallFiles = Workers.queue("small files");

  private final AtomicReference<@Nullable GifRecorder> recorder = new AtomicReference<>();
  private volatile Settings settings = new Settings(Map.of());
  private volatile boolean outOfTime;

  CaptureService(LaunchOptions launch, Frontend frontend) {
    this.launch = launch;
    this.frontend = frontend;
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
      later(pictures, () -> finished.join().ifPresent(this::deliver));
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
    return new CaptureSettings(looks, launch.skins, text -> frontend.report(Status.problem(text)));
  }

  private void capture(String subject, Format format, Supplier<Clip> clip, Settings looks) {
    frontend.report(Status.news("Saving..."));
    Runnable checkTime =
        () -> {
          if (outOfTime) {
            throw new BadInputException(
                "the " + format + " of " + subject + " was not finished in time, and is removed.");
          }
        };
    later(
        pictures,
        () -> {
          checkTime.run();
          CaptureRequest request = CaptureRequest.of(format, clip.get(), styles(looks).framed());
          deliver(
              folder()
                  .save(
                      subject,
                      format.extension(),
                      file -> request.writeTo(file, part -> checkTime.run())));
        });
  }

  private void deliver(Capture capture) {
    Status saved = announce(capture.file(), capture.measures());
    String offer =
        new KeyMap(settings, Platform.MAC).expand("It is on the clipboard · {share} edits it");
    frontend.report(new Status(false, saved.text() + "\n" + offer, saved.file()));
    frontend.copyFile(capture.file().toAbsolutePath().toString());
  }

  @Override
  public void saveCrash(Replay replay) {
    saveSmall(
        replay.setup().program().id() + "-crash", "replay", text(replay), "it repeats the crash");
  }

  @Override
  public void saveTune(Ringtone tune, boolean asSound) {
    String rtttl = tune.toRtttl() + "\n";
    AtomicFile.Contents contents =
        asSound
            ? temporary -> WavWriter.write(temporary, Tune.of(rtttl))
            : temporary -> Files.writeString(temporary, rtttl);
    saveSmall(
        "tune " + tune.name().toLowerCase(Locale.ROOT), asSound ? "wav" : "txt", contents, "");
  }

  private void saveSmall(
      String subject, String extension, AtomicFile.Contents contents, String remark) {
    later(
        smallFiles,
        () ->
            frontend.report(
                announce(
                    folder().save(subject, extension, file -> write(file, contents)), remark)));
  }

  /** Writes the file of --save-replay, if there is one. */
  @Override
  public void gameEnded(Replay game) {
    Path file = launch.saveReplay;
    if (file != null) {
      later(smallFiles, () -> write(file, text(game)));
    }
  }

  private static AtomicFile.Contents text(Replay replay) {
    return temporary -> Files.write(temporary, replay.toText().getBytes(UTF_8));
  }

  private static Path write(Path file, AtomicFile.Contents contents) {
    try {
      AtomicFile.write(file, contents);
      return file;
    } catch (IOException e) {
      throw Errors.cannot("write", file, e);
    }
  }

  @Override
  public void close(long nanos) {
    stopRecording(nanos);
    CompletableFuture.allOf(drained(smallFiles), drained(pictures)).join();
  }

  /** The program is being ended from outside, so a long GIF stops and removes its own file. */
  void giveUpSoon() {
    drained(pictures).completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS).join();
    outOfTime = true;
  }

  private static CompletableFuture<@Nullable Void> drained(Executor queue) {
    return CompletableFuture.runAsync(() -> {}, queue);
  }

  private void later(Executor queue, Runnable job) {
    queue.execute(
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
    return new CaptureFolder(launch.home.captures());
  }
}
