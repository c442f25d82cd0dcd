package brickphone.shell.challenge;

import brickphone.core.Setup;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;

/** The daily game: Snake II, with a seed and a maze that follow from the date alone. */
public final class Daily {
  public static final String APP = "snake";

  private static final String ID = "daily-";
  private static final int MAZES = 6;
  private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

  private Daily() {}

  /** Returns a date's game. The way of steering stays as it is in the player's own setup. */
  public static Setup setup(Setup own, LocalDate date) {
    long seed = date.getYear() * 10_000L + date.getMonthValue() * 100L + date.getDayOfMonth();
    String maze = Long.toString((date.toEpochDay() % MAZES + MAZES) % MAZES);
    return own.withSeed(seed).withOptions(Map.of("level", "6", "maze", maze));
  }

  /** Returns the date whose daily game this is, if it is one. */
  public static Optional<LocalDate> dateOf(Setup game) {
    long seed = game.seed();
    if (!game.program().isBuiltIn()
        || !game.program().id().equals(APP)
        || seed < 1970_00_00
        || seed > 9999_00_00) {
      return Optional.empty();
    }
    try {
      LocalDate date = LocalDate.of((int) seed / 10_000, (int) seed / 100 % 100, (int) seed % 100);
      return Optional.of(date).filter(day -> setup(game, day).equals(game));
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }

  public static String id(LocalDate date) {
    return ID + date;
  }

  /** Returns the date in a challenge's id, unless that is a rival's. */
  public static Optional<LocalDate> dateIn(String id) {
    try {
      return id.startsWith(ID)
          ? Optional.of(LocalDate.parse(id.substring(ID.length())))
          : Optional.empty();
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }

  /** Writes a date as "30 Dec". */
  public static String label(LocalDate date) {
    int month = date.getMonthValue();
    return date.getDayOfMonth() + " " + MONTHS.substring(3 * month - 3, 3 * month);
  }
}
