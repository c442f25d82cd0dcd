package brickphone.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Tune;
import brickphone.capture.Capture;
import brickphone.capture.CaptureFolder;
import brickphone.capture.CaptureRequest;
import brickphone.capture.CaptureStyle;
import brickphone.capture.Format;
import brickphone.capture.GifRecorder;
import brickphone.capture.Handset;
import brickphone.capture.WavWriter;
import brickphone.capture.gif.Clip;
import brickphone.capture.gif.Framing;
import brickphone.capture.gif.RecentScenes;
import brickphone.capture.gif.SceneSequence;
import brickphone.core.AppCrashException;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import brickphone.io.Workers;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.LoadedSkin;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.session.Captures;
import brickphone.session.Frontend;
import brickphone.session.Status;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes the session's captures to the captures folder, on worker threads, so play never waits. */
final class CaptureService implements Captures {
  private static final long LAST_PICTURE_NANOS = 1500 * Game.MILLI;

  private final LaunchOptions launch;
  private final Frontend frontend;
  private final RecentScenes recent = new RecentScenes(1);
  private final ExecutorService executor = Workers.queue("captures");
  private final AtomicReference<@Nullable GifRecorder> recorder = new AtomicReference<>();
  private Settings settings = new Settings(Map.of());

  CaptureService(LaunchOptions launch, Frontend frontend) {
    this.launch = launch;
    this.frontend = frontend;
  }

  @Override
  public void configure(Settings next) {
    settings = next;
    recent.keep(next.get(Setting.CLIP_SECONDS));
  }

  @Override
  public void scene(long nanos, Scene scene) {
    recent.scene(nanos, scene);
    GifRecorder running = recorder.get();
    if (running != null) {
      running.scene(nanos, scene);
    }
  }

  @Override
  public void toggleRecording(String subject, long nanos, Scene scene) {
    if (!stopRecording(nanos)) {
      folder().save(subject, "gif", this::startRecording).scene(nanos, scene);
    }
  }

  GifRecorder startRecording(Path file) {
    GifRecorder next = new GifRecorder(file, style());
    recorder.set(next);
    frontend.recording(true);
    next.start(
        error -> {
          if (recorder.compareAndSet(next, null)) {
            frontend.recording(false);
          }
          frontend.report(Status.problem(error));
        });
    return next;
  }

  private boolean stopRecording(long nanos) {
    GifRecorder running = recorder.getAndSet(null);
    if (running != null) {
      frontend.recording(false);
      CompletableFuture<Capture> finished = running.stop(nanos);
      later(() -> deliver(finished.join()));
    }
    return running != null;
  }

  @Override
  public void saveClip(String subject, long nanos) {
    SceneSequence scenes = recent.until(nanos);
    capture(subject, Format.GIF, () -> Clip.of(scenes), style());
  }

  @Override
  public void saveGame(Replay game) {
    capture(
        game.setup().program().id(),
        Format.GIF,
        () -> Clip.of(game).held(LAST_PICTURE_NANOS),
        style());
  }

  @Override
  public void saveAnimation(String subject, SceneSequence scenes) {
    capture(subject, Format.GIF, () -> Clip.of(scenes), style(Setting.Picture.PHONE));
  }

  @Override
  public void savePicture(String subject, Scene scene) {
    capture(subject, Format.PNG, () -> Clip.of(SceneSequence.still(scene)), style());
  }

  private CaptureStyle style() {
    return style(settings.get(Setting.CAPTURE));
  }

  /** Captures leave out ghosting, which multiplies a GIF's size. */
  private CaptureStyle style(Setting.Picture picture) {
    LcdStyle lcd = settings.lcdStyle().withGhosting(false);
    int scale = settings.get(Setting.CAPTURE_SCALE);
    if (picture == Setting.Picture.SCREEN) {
      return CaptureStyle.screen(lcd, scale);
    }
    // The window has reported a bad skin or cover already.
    LoadedSkin phone =
        launch.skins.load(settings.get(Setting.SKIN), settings.get(Setting.COVER), reported -> {});
    return new CaptureStyle(lcd, scale, Handset.of(phone.skin(), phone.cover()), Framing.NONE);
  }

  private void capture(String subject, Format format, Supplier<Clip> clip, CaptureStyle style) {
    frontend.report(Status.news("Saving..."));
    later(
        () ->
            deliver(
                folder()
                    .save(
                        subject,
                        format.extension(),
                        file ->
                            CaptureRequest.of(format, clip.get(), style)
                                .writeTo(file, part -> {}))));
  }

  private void deliver(Capture capture) {
    reportSaved(capture.file(), capture.measures());
    frontend.copyFile(capture.file().toAbsolutePath().toString());
  }

  private void reportSaved(Path file, String measures) {
    String detail = measures.isEmpty() ? "" : " (" + measures + ")";
    System.out.println("Saved " + file + detail);
    frontend.report(new Status(false, "Saved " + file.getFileName() + detail, file.toString()));
  }

  @Override
  public void saveCrash(Replay replay) {
    String subject = replay.setup().program().id() + "-crash";
    later(
        () ->
            reportSaved(
                folder().save(subject, "replay", file -> write(file, replay)),
                "it repeats the crash"));
  }

  @Override
  public void saveTune(Ringtone tune, boolean asSound) {
    String rtttl = tune.toRtttl() + "\n";
    AtomicFile.Contents contents =
        asSound
            ? temporary -> WavWriter.write(temporary, Tune.of(rtttl))
            : temporary -> Files.writeString(temporary, rtttl);
    String extension = asSound ? "wav" : "txt";
    String subject =
        Normalizer.normalize("tune " + tune.name(), Normalizer.Form.NFD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9 ]", "")
            .strip()
            .replaceAll(" +", "-");
    later(() -> reportSaved(folder().save(subject, extension, file -> write(file, contents)), ""));
  }

  /** Writes the file of --save-replay, if there is one. */
  @Override
  public void gameEnded(Replay game) {
    Path file = launch.saveReplay;
    if (file != null) {
      later(() -> write(file, game));
    }
  }

  private static Path write(Path file, Replay replay) {
    return write(file, temporary -> Files.write(temporary, replay.toText().getBytes(UTF_8)));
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
    CompletableFuture.runAsync(executor::shutdown, executor).join();
  }

  private void later(Runnable job) {
    executor.execute(
        () -> {
          try {
            job.run();
          } catch (BadInputException error) {
            frontend.report(Status.problem(error.getMessage()));
          } catch (AppCrashException crash) {
            frontend.report(
                Status.problem("no GIF was made, since the app crashed.\n" + crash.report()));
          }
        });
  }

  private CaptureFolder folder() {
    return new CaptureFolder(launch.home.captures(), Clock.system(ZoneId.systemDefault()));
  }
}
