package brickphone.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Tune;
import brickphone.capture.Capture;
import brickphone.capture.CaptureFolder;
import brickphone.capture.Clip;
import brickphone.capture.Film;
import brickphone.capture.Framing;
import brickphone.capture.Gif;
import brickphone.capture.Png;
import brickphone.capture.Recorder;
import brickphone.core.AppCrash;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.sound.WavWriter;
import brickphone.text.BadInput;
import brickphone.text.WholeFile;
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
final class Studio implements SceneTrack.Viewer {
  private static final long LAST_PICTURE_NANOS = 1500 * Game.MILLI;

  private final Launch launch;
  private final Looks looks;
  private final Desk desk;
  private final Messages messages;
  private final Executor loop;
  private final Clip clip = new Clip(1);
  private @Nullable ExecutorService darkroom;
  private @Nullable Recorder recorder;

  Studio(Launch launch, Looks looks, Desk desk, Messages messages, Executor loop) {
    this.launch = launch;
    this.looks = looks;
    this.desk = desk;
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

  Recorder startRecording(Path file) {
    recorder =
        Recorder.start(file, looks.framing(), trouble -> loop.execute(() -> giveUp(trouble)));
    return recorder;
  }

  private void giveUp(String trouble) {
    recorder = null;
    showRecording();
    messages.problem(trouble);
  }

  void showRecording() {
    desk.recording(recorder != null);
  }

  private void stopRecording(long nanos) {
    if (recorder != null) {
      CompletableFuture<Capture> finished = recorder.stop(nanos);
      recorder = null;
      later(() -> deliver(finished.join()));
    }
  }

  void saveClip(String subject, long nanos) {
    capture(subject, "gif", Gif.of(clip.until(nanos), looks.framing())::write);
  }

  void saveGame(Replay game) {
    Gif gif = Gif.of(Film.of(game).held(LAST_PICTURE_NANOS), looks.framing()).carrying(game);
    capture(game.setup().program().id(), "gif", gif::write);
  }

  void savePicture(String subject, Scene scene) {
    Framing framing = looks.framing();
    capture(subject, "png", file -> Png.write(file, Film.still(scene), framing));
  }

  private void capture(String subject, String extension, Function<Path, Capture> writer) {
    messages.hint("Saving...");
    later(() -> deliver(folder().save(subject, extension, writer)));
  }

  private void deliver(Capture capture) {
    messages.saved(capture.file(), capture.measures());
    desk.copy(capture.file().toAbsolutePath());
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
    WholeFile.Contents contents =
        asSound
            ? draft -> WavWriter.write(draft, Tune.of(rtttl))
            : draft -> Files.writeString(draft, rtttl);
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
    return write(file, draft -> Files.write(draft, replay.toText().getBytes(UTF_8)));
  }

  private static Path write(Path file, WholeFile.Contents contents) {
    try {
      WholeFile.write(file, contents);
      return file;
    } catch (IOException e) {
      throw BadInput.cannot("write", file, e);
    }
  }

  /** Finishes the recording, and waits for every file. */
  void close(long nanos) {
    stopRecording(nanos);
    if (darkroom != null) {
      CompletableFuture.runAsync(darkroom::shutdown, darkroom).join();
    }
  }

  private void later(Runnable job) {
    if (darkroom == null) {
      darkroom = Executors.newSingleThreadExecutor(task -> new Thread(task, "captures"));
    }
    darkroom.execute(
        () -> {
          try {
            job.run();
          } catch (BadInput fault) {
            messages.problem(fault.getMessage());
          } catch (AppCrash crash) {
            messages.problem("no GIF was made, since the app crashed.\n" + crash.report());
          }
        });
  }

  private CaptureFolder folder() {
    return new CaptureFolder(launch.home.captures(), Clock.system(ZoneId.systemDefault()));
  }
}
