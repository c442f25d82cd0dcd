package brickphone.web.app;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The static fields of one game. A page has no class loader to make them afresh, so each class of a
 * packed app keeps its own in a numbered holder here. The public methods are for that code.
 */
public final class Statics {
  private static Statics current = new Statics();

  private @Nullable Object[] holders = new Object[0];

  /** Makes these the fields that the app's code sees. */
  void enter() {
    current = this;
  }

  /** Returns null until the current game has initialised that class. */
  public static @Nullable Object holder(int number) {
    return number < current.holders.length ? current.holders[number] : null;
  }

  public static void add(int number, Object holder) {
    current.holders = Arrays.copyOf(current.holders, Math.max(current.holders.length, number + 1));
    current.holders[number] = holder;
  }
}
