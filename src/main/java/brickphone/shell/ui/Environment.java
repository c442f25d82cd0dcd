package brickphone.shell.ui;

import brickphone.shell.settings.Setting;
import java.time.LocalDateTime;
import java.util.List;

/** Gives the shell what differs between computers and runs: the clock, random seeds and skins. */
public interface Environment {
  LocalDateTime clock();

  /** Returns a reading of a stopwatch that also runs while the phone is at work. */
  long nanoTime();

  long newSeed();

  /** Returns the values that a setting such as the skin can have on this computer. */
  List<String> choices(Setting<?> setting);
}
