package brickphone.web;

import static brickphone.web.share.CaptureJob.fileName;

import brickphone.capture.style.Caption;
import brickphone.replay.Replay;
import brickphone.session.Captures;
import brickphone.session.ClipSource;
import brickphone.shell.settings.Settings;
import brickphone.web.share.CaptureJob;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Hands the session's captures to the browser. A GIF can take seconds, so a worker makes it. */
record WebCaptures(Browser browser) implements Captures {
  @Override
  public void save(ClipSource source, Settings looks) {
    browser.saveCapture(() -> order(source, looks, Caption.NONE));
  }

  JSObject order(ClipSource source, Settings looks, Caption caption) {
    CaptureJob job = new CaptureJob(source, looks, caption);
    String[] drawings = job.drawings().toArray(new String[0]);
    return browser.order(job.fileName(), job.text(), drawings, () -> Transfer.of(job.nextScenes()));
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
}
