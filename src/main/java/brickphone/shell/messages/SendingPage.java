package brickphone.shell.messages;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import brickphone.api.Tune;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TimedPage;

/** An envelope flies off, and then a tick says that it is sent. Any key skips it. */
final class SendingPage extends TimedPage {
  /** The last frame. */
  static final int SENT = 14;

  private static final Sprite TICK =
      Sprite.of(
          """
          ..............###
          .............####
          ............####.
          ...........####..
          ..........####...
          .##......####....
          ####....####.....
          .####..####......
          ..########.......
          ...######........
          ....####.........
          .....##..........
          """);

  SendingPage(Shell shell) {
    super(shell);
  }

  static long millis(int frame) {
    return frame == SENT ? 1400 : 90;
  }

  @Override
  protected long begin(int frame) {
    if (frame == SENT) {
      shell.play(Tune.beep(1568, 70).then(2093, 140));
    }
    return frame > SENT ? OVER : millis(frame);
  }

  @Override
  protected String hint() {
    return "It is in the Outbox, and its GIF goes to your captures";
  }

  @Override
  protected void draw(Screen screen) {
    draw(screen, frameNumber());
  }

  static void draw(Screen screen, int frame) {
    if (frame == SENT) {
      screen.centered(Font.BOLD, "Message sent", 9);
      screen.sprite(TICK, 34, 25);
      return;
    }
    screen.centered(Font.BOLD, "Sending", 9);
    int x = 6 + frame * frame / 2;
    screen.sprite(MessagesMenu.ENVELOPE, x, 24);
    for (int line = 0; line < 3; line++) {
      int length = frame * (2 + line % 2) / 2;
      screen.fill(x - 3 - length, 26 + 4 * line, length, 1);
    }
  }
}
