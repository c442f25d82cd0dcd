package brickphone.shell.composer;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.ringtone.Ringtone;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import java.time.Duration;

/** Plays a tune and marks each note as it sounds. Any key stops it. */
final class PlayerPage extends Page {
  private final Ringtone tune;
  private final NoteSheet sheet = new NoteSheet();
  private long start;
  private int begun;
  private Duration noteEnd = Duration.ZERO;
  private boolean sounding;

  PlayerPage(Shell shell, Ringtone tune) {
    super(shell);
    this.tune = tune;
  }

  @Override
  protected void shown() {
    start = shell.now();
    begun = 0;
    noteEnd = Duration.ZERO;
    sounding = true;
    shell.play(Tune.of(tune.withName("").toRtttl()));

    wake();
  }

  @Override
  protected void wake() {
    if (begun == tune.notes().size()) {
      sounding = false;
      shell.back();
    } else {
      noteEnd = noteEnd.plus(tune.notes().get(begun++).length(tune.tempo()));
      wakeIn(start + noteEnd.toMillis() - shell.now());
    }
  }

  @Override
  protected void hidden() {
    if (sounding) {
      shell.play(Tune.SILENCE);
    }
  }

  @Override
  protected boolean soundsKeys() {
    return true;
  }

  @Override
  protected void keyDown(Key key) {
    shell.back();
  }

  @Override
  protected String hint() {
    return shell.settings().get(Setting.SOUND)
        ? "Any key stops it"
        : "The sound is off · {mute} turns it on";
  }

  @Override
  protected void draw(Screen screen) {
    sheet.draw(screen, tune, begun);
    Widgets.naviLabel(screen, "Stop");
  }
}
