package brickphone.shell.storage;

import brickphone.core.Program;

/**
 * The place of one paused game. Each app has one for the player's own game, and each challenge has
 * one.
 *
 * @param challenge its id, or ""
 */
public record Slot(Program program, String challenge) {
  public static Slot own(Program program) {
    return new Slot(program, "");
  }

  /**
   * Returns what a storage keeps it under, such as {@code snake} or {@code snake.daily-2026-12-30}.
   */
  public String name() {
    return name(program.id(), challenge);
  }

  public static String name(String appId, String challenge) {
    return challenge.isEmpty() ? appId : appId + "." + challenge;
  }
}
