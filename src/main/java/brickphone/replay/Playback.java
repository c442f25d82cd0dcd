package brickphone.replay;

import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Setup;
import brickphone.text.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a replay's steps on a game, and checks its {@code expect} lines. */
public final class Playback {
  /** An {@code expect} line that did not hold. */
  public record Failure(int line, String message) {}

  private final Game game;
  private final List<Failure> failures = new ArrayList<>();

  /** Starts the game. */
  public Playback(Setup setup, Output output) {
    game = new Game(setup, output);
    game.start();
  }

  /** Plays a whole replay. Throws {@link brickphone.core.AppCrashException} if the app does. */
  public static Playback of(Replay replay, Output output) {
    Playback playback = new Playback(replay.setup(), output);
    replay.setup().program().supervise(() -> replay.steps().forEach(playback::apply));
    return playback;
  }

  public void apply(Step step) {
    step.work(game::press, game::release);
    if (step instanceof Step.Wait wait) {
      game.advanceTo(game.now() + wait.millis() * Game.MILLI);

    } else if (step instanceof Step.ExpectScore expect && expect.score() != game.score()) {
      fail(expect.line(), "expected score " + expect.score() + ", but it is " + game.score() + ".");
    } else if (step instanceof Step.ExpectScreen expect) {
      checkScreen(expect.frame(), expect.line());
    } else if (step instanceof Step.ExpectMemory expect) {
      checkMemory(expect);
    }
  }

  private void checkScreen(@Nullable Frame expected, int line) {
    if (expected == null) {
      fail(line, "the screen has no rows yet. Fill them in with verify --update.");
    } else if (!expected.equals(game.frame())) {
      String difference = game.frame().differenceFrom(expected);
      fail(
          line,
          "the screen differs: + is dark but should be light, - is light but should be dark."
              + ("\n" + difference.strip()).replace("\n", "\n|"));
    }
  }

  private void checkMemory(Step.ExpectMemory expect) {
    String text = game.memory().getOrDefault(expect.key(), "");
    if (!text.equals(expect.text())) {
      String expected = expect.key() + " " + Json.quote(expect.text());
      fail(expect.line(), "expected memory " + expected + ", but it is " + Json.quote(text) + ".");
    }
  }

  /** Once a game has gone astray every later check fails too, and the first ones tell why. */
  private void fail(int line, String message) {
    if (failures.size() < 5) {
      failures.add(new Failure(line, message));
    }
  }

  public Game game() {
    return game;
  }

  /** Returns the first few checks that failed. */
  public List<Failure> failures() {
    return List.copyOf(failures);
  }
}
