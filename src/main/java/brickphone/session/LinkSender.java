package brickphone.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.core.AppCrashException;
import brickphone.link.Links;
import brickphone.replay.Replay;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.QuestionPage;
import brickphone.shell.ui.Shell;
import brickphone.text.BadInputException;

/** Hands a link to the front end, and offers the replay as a file where a link won't do. */
record LinkSender(Shell shell, Frontend frontend) {
  /** Copies a bare link, or shares one that has some words before it. */
  void send(String words, Replay played) {
    Replay game = toShare(played);
    if (!Links.canHold(game)) {
      offerFile("No link fits", game);
      shell.output().report("This game is too long for a link. Send it as a file.");
      return;
    }
    String address = frontend.pageAddress().orElse(shell.settings().get(Setting.PAGE_ADDRESS));
    String link = Links.to(game, address);
    String text =
        words.isEmpty()
            ? link
            : words + (address.isBlank() ? " Paste this into Brickphone: " : " ") + link;
    if (words.isEmpty()) {
      frontend.copyText(text);
    } else {
      frontend.shareText(text);
    }
    if (text.length() > Links.CHAT_LIMIT) {
      offerFile("Too long for chat", game);
    }
  }

  /** This crash must not be taken for one of the game in hand, which may be another. */
  private static Replay toShare(Replay played) {
    try {
      return played.toShare();
    } catch (AppCrashException crash) {
      throw new BadInputException("No link was made, since the app crashed.\n" + crash.report());
    }
  }

  private void offerFile(String why, Replay game) {
    String subject = game.setup().program().id();
    Runnable save = () -> shell.files().saveFile(subject, "replay", game.toText().getBytes(UTF_8));
    shell.open(new QuestionPage(shell, why, "Save it as a file", save));
  }
}
