package brickphone.web;

import brickphone.capture.style.IndexedRenderer;
import brickphone.core.Scene;
import brickphone.render.lcd.Rect;
import brickphone.replay.Replay;
import brickphone.session.CaptureSettings;
import brickphone.session.Captures;
import brickphone.session.ClipSource;
import brickphone.shell.settings.Settings;
import brickphone.web.share.GifJob;
import org.teavm.jso.typedarrays.Int8Array;

/** Makes the session's captures, always of the screen alone, and hands them to the browser. */
record WebCaptures(Browser browser) implements Captures {
  /** A GIF can take seconds to make, so a worker does it. */
  @Override
  public void saveGif(ClipSource source, Settings looks) {
    GifJob job = new GifJob(source.clip(), looks);
    browser.saveGif(
        fileName(source.subject(), "gif"), job.text(), () -> Transfer.of(job.nextScenes()));
  }

  @Override
  public void savePicture(String subject, Scene scene, Settings looks) {
    IndexedRenderer picture = CaptureSettings.screenAlone().style(looks).renderer();
    picture.paint(0, scene);
    Rect all = new Rect(0, 0, picture.width(), picture.height());
    browser.resizeCanvas("picture", all.width(), all.height());
    Transfer.draw(browser, "picture", picture.pixels(), all.width(), picture.palette(), all);
    browser.savePicture(fileName(subject, "png"));
  }

  @Override
  public void saveFile(String subject, String extension, byte[] bytes) {
    browser.save(fileName(subject, extension), Int8Array.copyFromJavaArray(bytes));
  }

  @Override
  public void saveCrash(Replay replay) {
    browser.tellCrash(
        fileName(replay.setup().program().id() + "-crash", "replay"), replay.toText());
  }

  /** The browser numbers files of the same name, and leaves out what a name can't hold. */
  private static String fileName(String subject, String extension) {
    return "brickphone-" + subject + "." + extension;
  }
}
