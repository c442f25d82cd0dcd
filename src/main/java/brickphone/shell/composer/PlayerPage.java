package brickphone.shell.composer;

import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.ringtone.Ringtone;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TimedPage;
import brickphone.shell.ui.Widgets;
import java.time.Duration;

/** Plays a tune and marks each note as it sounds. Any key stops it. */
final class PlayerPage extends TimedPage {
  private final Ringtone tune;
  private final NoteSheet sheet = new NoteSheet();
  private long start;
  private Duration noteEnd = Duration.ZERO;

  PlayerPage(Shell shell, Ringtone tune) {
    super(shell);
    this.tune = tune;
  }

  @Override
  protected long begin(int note) {
    if (note == 0) {
      start = shell.now();
      noteEnd = Duration.ZERO;
      shell.play(Tune.of(tune.withName("").toRtttl()));
    }
    if (note == tune.notes().size()) {
      return OVER;
    }
    noteEnd = noteEnd.plus(tune.notes().get(note).length(tune.tempo()));
    return start + noteEnd.toMillis() - shell.now();
  }

  @Override
  protected void hidden() {
    if (frameNumber() < tune.notes().size()) {
      shell.play(Tune.SILENCE);
    }
  }

  @Override
  protected boolean soundsKeys() {
    return true;
  }

  @Override
  protected String hint() {
    return shell.settings().get(Setting.SOUND)
        ? "Any key stops it"
        : "The sound is off · {mute} turns it on";
  }

  @Override
  protected void draw(Screen screen) {
    sheet.draw(screen, tune, Math.min(frameNumber() + 1, tune.notes().size()));
    Widgets.naviLabel(screen, "Stop");
  }
}
