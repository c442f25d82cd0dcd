package brickphone.shell.messages;

import brickphone.api.Key;
import brickphone.clip.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.shell.editor.Alphabet;
import brickphone.shell.editor.Typist;
import brickphone.text.BadInputException;
import java.util.Locale;
import java.util.Set;

/** A text that can be sent, and its scenes. Any other text is a {@link BadInputException}. */
public record Message(String text) implements SceneSequence {
  /** Three SMS. */
  public static final int LONGEST = 459;

  private static final long OPENING_NANOS = 1200 * Game.MILLI;
  private static final long START_MILLIS = 500;
  private static final long READING_MILLIS = 800;

  public Message {
    checkCharacters(text);
    if (text.isBlank()) {
      throw new BadInputException("the message is empty.");
    } else if (text.length() > LONGEST) {
      throw new BadInputException(
          "the message has " + text.length() + " characters, over the limit of " + LONGEST + ".");
    }
  }

  /** Refuses a text that the phone could not write. */
  public static void checkCharacters(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Alphabet.has(text.charAt(i))) {
        throw new BadInputException(
            "the phone's fonts have no " + name(text.codePointAt(i)) + ". Keep to Latin-1.");
      }
    }
  }

  private static String name(int c) {
    String hex = Integer.toHexString(c).toUpperCase(Locale.ROOT);
    String code = "U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex;
    return Character.isISOControl(c)
        ? code
        : "\"" + String.valueOf(Character.toChars(c)) + "\" (" + code + ")";
  }

  /** Returns the message being typed. It ends on the finished text. */
  public SceneSequence typed() {
    return viewer -> type(viewer).nanos();
  }

  /**
   * Shows the message being typed and sent. The finished text comes first, for a chat's still
   * preview.
   */
  @Override
  public long play(SceneTrack.Viewer viewer) {
    Scene[] finished = {Scene.of(Frame.BLANK)};
    type((nanos, scene) -> finished[0] = scene);
    viewer.scene(0, new Scene(finished[0].frame(), Set.of(), finished[0].lit()));
    Typist typist = type((nanos, scene) -> viewer.scene(OPENING_NANOS + nanos, scene));
    typist.pause(READING_MILLIS);
    typist.press(Key.NAVI, screen -> SendingPage.draw(screen, 0));
    for (int frame = 1; frame <= SendingPage.SENT; frame++) {
      int shown = frame;
      typist.show(screen -> SendingPage.draw(screen, shown), SendingPage.millis(frame));
    }
    return OPENING_NANOS + typist.nanos();
  }

  private Typist type(SceneTrack.Viewer viewer) {
    Typist typist = new Typist(viewer, LONGEST, "Send");
    typist.pause(START_MILLIS);
    typist.write(text);
    return typist;
  }
}
