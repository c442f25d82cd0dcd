package brickphone.shell.challenge;

import brickphone.core.Program;
import brickphone.link.Links;
import brickphone.replay.Notes;
import brickphone.replay.Notes.Rival;
import brickphone.replay.Replay;
import brickphone.shell.storage.Slot;
import brickphone.text.BadInputException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A fixed start, and how the player has done at it. Games are kept as the ends of links.
 *
 * @param id names a date, or a rival's game
 * @param inStreak whether a try that began on its date was finished
 * @param bestGame is "" if there is none, or no room for it
 * @param rival is null for a daily game
 * @param rivalGame holds only the start of a game that is too long for a link
 */
public record Challenge(
    String id,
    String app,
    int tries,
    int best,
    boolean inStreak,
    String bestGame,
    @Nullable Rival rival,
    String rivalGame) {
  private static final String NONE = "-";

  public static Challenge daily(LocalDate date) {
    return new Challenge(Daily.id(date), Daily.APP, 0, 0, false, "", null, "");
  }

  /** Returns the challenge to beat a game. The same game always has the same id. */
  public static Challenge toBeat(Replay game, Rival rival) {
    // The player's own name is added at each sharing, so that erasing it erases it everywhere.
    Replay kept = rival.name().equals(Rival.OWN) ? game.withNotes(game.notes().withBy("")) : game;
    String link = Links.to(Links.canHold(kept) ? kept : kept.upTo(0));
    // Two deflaters may pack one game differently, so the id comes from what the link holds.
    String held = Links.read(link, List.of(game.setup().program())).toText() + rival.score();
    String id = "rival-" + Long.toHexString(held.hashCode() & 0xFFFFFFFFL);
    return new Challenge(id, game.setup().program().id(), 0, 0, false, "", rival, link);
  }

  /** Returns the rival's game. An error is a {@link BadInputException}. */
  public Replay rivalReplay(Program program) {
    return Links.read(rivalGame, List.of(program));
  }

  /** Returns the best try, with whom it was played against. */
  public Replay bestReplay(Program program) {
    return Links.read(bestGame, List.of(program)).withNotes(Notes.against(rival));
  }

  public Slot slot(Program program) {
    return new Slot(program, id);
  }

  public String slotName() {
    return Slot.name(app, id);
  }

  Challenge with(int moreTries, int score, boolean finishedOnItsDay, String game) {
    boolean better = score > best || (score == best && bestGame.isEmpty());
    return new Challenge(
        id,
        app,
        Math.max(tries, moreTries),
        Math.max(best, score),
        inStreak || finishedOnItsDay,
        better ? game : bestGame,
        rival,
        rivalGame);
  }

  /** Joins two lines for one challenge, as a second window or a backup leaves them. */
  Challenge merged(Challenge other) {
    return with(other.tries, other.best, other.inStreak, other.bestGame);
  }

  Challenge withoutBestGame() {
    return new Challenge(id, app, tries, best, inStreak, "", rival, rivalGame);
  }

  String toLine() {
    String own =
        String.join(
            " ",
            id,
            app,
            "" + tries,
            "" + best,
            inStreak ? "streak" : NONE,
            bestGame.isEmpty() ? NONE : bestGame);
    return rival == null
        ? own
        : (own + " " + rivalGame + " " + rival.score() + " " + rival.name()).strip();
  }

  /** Reads a line, or gives nothing for one that this release doesn't understand. */
  static Optional<Challenge> parse(String line) {
    String[] words = line.split(" ", 9);
    try {
      boolean raced = words.length >= 8;
      Rival rival =
          raced ? new Rival(words.length > 8 ? words[8] : "", Integer.parseInt(words[7])) : null;
      boolean known =
          raced
              ? words[0].matches("rival-[0-9a-f]+")
              : words.length == 6 && Daily.dateIn(words[0]).isPresent();
      return !known
          ? Optional.empty()
          : Optional.of(
              new Challenge(
                  words[0],
                  words[1],
                  Integer.parseInt(words[2]),
                  Integer.parseInt(words[3]),
                  !words[4].equals(NONE),
                  words[5].equals(NONE) ? "" : words[5],
                  rival,
                  raced ? words[6] : ""));
    } catch (NumberFormatException spoilt) {
      return Optional.empty();
    }
  }
}
