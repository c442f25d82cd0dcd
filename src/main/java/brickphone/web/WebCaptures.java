package brickphone.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Tune;
import brickphone.capture.style.IndexedRenderer;
import brickphone.clip.Clip;
import brickphone.clip.RecentScenes;
import brickphone.clip.SceneSequence;
import brickphone.core.Scene;
import brickphone.render.lcd.Rect;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.session.Captures;
import brickphone.session.ClipSource;
import brickphone.session.Frontend;
import brickphone.shell.settings.Settings;
import brickphone.sound.Wav;
import brickphone.web.share.GifJob;
import brickphone.web.share.ScreenGif;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** Makes the session's captures, always of the screen alone, and hands them to the browser. */
final class WebCaptures implements Captures {
  private final Browser browser;
  private final Frontend frontend;
  private Settings settings = new Settings(Map.of());
  private @Nullable RecentScenes recording;

  WebCaptures(Browser browser, Frontend frontend) {
    this.browser = browser;
    this.frontend = frontend;
  }

  @Override
  public void configure(Settings next) {
    settings = next;
  }

  @Override
  public void scene(long nanos, Scene scene) {
    if (recording != null) {
      recording.scene(nanos, scene);
    }
  }

  @Override
  public boolean toggleRecording(String subject, long nanos, Scene scene) {
    if (recording == null) {
      recording = new RecentScenes(RecentScenes.LONGEST_SECONDS);
      recording.scene(nanos, scene);
    } else {
      saveAnimation(subject, recording.until(nanos));
      recording = null;
    }
    frontend.recording(recording != null);
    return recording != null;
  }

  /** A long game takes seconds to encode, so a worker does it. */
  @Override
  public void saveClip(ClipSource source) {
    Clip clip = source.clip().get();
    if (clip.carried() == null) {
      save(source.subject(), "gif", ScreenGif.of(settings).encode(clip));
    } else {
      browser.saveGif(fileName(source.subject(), "gif"), GifJob.describe(clip, settings));
    }
  }

  @Override
  public void saveAnimation(String subject, SceneSequence scenes) {
    save(subject, "gif", ScreenGif.of(settings).encode(Clip.of(scenes)));
  }

  @Override
  public void savePicture(String subject, Scene scene) {
    IndexedRenderer picture = ScreenGif.of(settings).renderer();
    picture.paint(0, scene);
    Rect all = new Rect(0, 0, picture.width(), picture.height());
    browser.resizeCanvas("picture", all.width(), all.height());
    Transfer.draw(browser, "picture", picture.pixels(), all.width(), picture.palette(), all);
    browser.savePicture(fileName(subject, "png"));
  }

  @Override
  public void saveCrash(Replay replay) {
    browser.tellCrash(
        fileName(replay.setup().program().id() + "-crash", "replay"), replay.toText());
  }

  @Override
  public void saveTune(Ringtone tune, boolean asSound) {
    String rtttl = tune.toRtttl() + "\n";
    save("tune", asSound ? "wav" : "txt", asSound ? Wav.of(Tune.of(rtttl)) : rtttl.getBytes(UTF_8));
  }

  @Override
  public void gameEnded(Replay game) {}

  @Override
  public void close(long nanos) {}

  private void save(String subject, String extension, byte[] bytes) {
    browser.save(fileName(subject, extension), Int8Array.copyFromJavaArray(bytes));
  }

  /** The browser numbers files of the same name. */
  private static String fileName(String subject, String extension) {
    return "brickphone-" + subject + "." + extension;
  }
}
