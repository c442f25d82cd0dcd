package brickphone.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Tune;
import brickphone.capture.Capture;
import brickphone.capture.CaptureFolder;
import brickphone.capture.CaptureStyle;
import brickphone.capture.GifRecorder;
import brickphone.capture.PngWriter;
import brickphone.capture.WavWriter;
import brickphone.capture.gif.Gif;
import brickphone.capture.gif.RecentScenes;
import brickphone.capture.gif.SceneSequence;
import brickphone.core.AppCrashException;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the live phone's captures. All writing is done on other threads, so play never waits. */
final class CaptureService implements SceneTrack.Viewer {
  private static final long LAST_PICTURE_NANOS = 1500 * Game.MILLI;

  private final LaunchOptions launch;
  private final Looks looks;
  private final Frontend frontend;
  private final StatusReporter messages;
  private final Executor loop;
  private final RecentScenes clip = new RecentScenes(1);
  private @Nullable ExecutorService executor;
  private @Nullable GifRecorder recorder;

  CaptureService(
      LaunchOptions launch,
      Looks looks,
      Frontend frontend,
      StatusReporter messages,
      Executor loop) {
    this.launch = launch;
    this.looks = looks;
    this.frontend = frontend;
    this.messages = messages;
    this.loop = loop;
  }

  @Override
  public void scene(long nanos, Scene scene) {
    clip.scene(nanos, scene);
    if (recorder != null) {
      recorder.scene(nanos, scene);
    }
  }

  void keepSeconds(int seconds) {
    clip.keep(seconds);
  }

  void toggleRecording(String subject, long nanos, Scene scene) {
    if (recorder == null) {
      folder().save(subject, "gif", this::startRecording).scene(nanos, scene);
    } else {
      stopRecording(nanos);
    }
    showRecording();
  }

  GifRecorder startRecording(Path file) {
    recorder =
        GifRecorder.start(
            file, looks.captureStyle(), trouble -> loop.execute(() -> giveUp(trouble)));
    return recorder;
  }

  private void giveUp(String trouble) {
    recorder = null;
    showRecording();
    messages.problem(trouble);
  }

  void showRecording() {
    frontend.recording(recorder != null);
  }

  private void stopRecording(long nanos) {
    if (recorder != null) {
      CompletableFuture<Capture> finished = recorder.stop(nanos);
      recorder = null;
      later(() -> deliver(finished.join()));
    }
  }

  void saveClip(String subject, long nanos) {
    Gif gif = Gif.of(clip.until(nanos), looks.captureStyle());
    capture(subject, "gif", file -> Capture.writeGif(file, gif));
  }

  void saveGame(Replay game) {
    Gif gif =
        Gif.of(SceneSequence.of(game).held(LAST_PICTURE_NANOS), looks.captureStyle())
            .carrying(game);
    capture(game.setup().program().id(), "gif", file -> Capture.writeGif(file, gif));
  }

  void savePicture(String subject, Scene scene) {
    CaptureStyle captureStyle = looks.captureStyle();
    capture(
        subject, "png", file -> PngWriter.write(file, SceneSequence.still(scene), captureStyle));
  }

  private void capture(String subject, String extension, Function<Path, Capture> writer) {
    messages.hint("Saving...");
    later(() -> deliver(folder().save(subject, extension, writer)));
  }

  private void deliver(Capture capture) {
    messages.saved(capture.file(), capture.measures());
    frontend.copy(capture.file().toAbsolutePath());
  }

  void saveCrash(Replay replay) {
    String subject = replay.setup().program().id() + "-crash";
    later(
        () ->
            messages.saved(
                folder().save(subject, "replay", file -> write(file, replay)),
                "it repeats the crash"));
  }

  void saveTune(Ringtone tune, boolean asSound) {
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
    later(
        () -> messages.saved(folder().save(subject, extension, file -> write(file, contents)), ""));
  }

  /** Writes the file of --save-replay, if there is one. */
  void keepReplay(Replay game) {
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

  /** Finishes the recording, and waits for every file. */
  void close(long nanos) {
    stopRecording(nanos);
    if (executor != null) {
      CompletableFuture.runAsync(executor::shutdown, executor).join();
    }
  }

  private void later(Runnable job) {
    if (executor == null) {
      executor = Executors.newSingleThreadExecutor(task -> new Thread(task, "captures"));
    }
    executor.execute(
        () -> {
          try {
            job.run();
          } catch (BadInputException error) {
            messages.problem(error.getMessage());
          } catch (AppCrashException crash) {
            messages.problem("no GIF was made, since the app crashed.\n" + crash.report());
          }
        });
  }

  private CaptureFolder folder() {
    return new CaptureFolder(launch.home.captures(), Clock.system(ZoneId.systemDefault()));
  }
}
