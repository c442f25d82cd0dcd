package brickphone.shell.result;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.replay.LiveGame;
import brickphone.replay.Notes;
import brickphone.replay.Replay;
import brickphone.shell.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The picture that ends a game, on the phone and in a GIF: a heading, a score and some notes. */
public final class ResultCard {

  private static final int WIDTH = Screen.WIDTH - 2;
  private static final int SCORE_HEIGHT = 12;

  private final int height;
  private final OptionalInt largeScore;
  private final List<String> notes;
  private final Font noteFont;
  private final Font font;
  private final List<String> heading;
  private final boolean cut;
  private final List<String> sentences = new ArrayList<>();

  /** Lays out a card in the top rows of the screen. Below a score there is room for two notes. */
  private ResultCard(String ending, OptionalInt score, List<String> notes, int height) {
    String words = ending.isBlank() ? "Game over!" : ending.strip();
    boolean oneLine = Font.THIN.wrap(words, WIDTH).size() == 1;
    this.height = height;
    this.largeScore = oneLine ? score : OptionalInt.empty();
    this.notes = new ArrayList<>(notes);
    if (!oneLine && score.isPresent()) {
      this.notes.add(0, "Score " + score.getAsInt());
    }
    boolean thin =
        this.notes.size() <= (score.isPresent() ? 1 : 2)
            && this.notes.stream().allMatch(note -> Font.THIN.width(note) <= WIDTH);
    noteFont = thin ? Font.THIN : Font.SMALL;
    int room = height - belowHeading();
    font = largestFitting(words, room);
    heading = new ArrayList<>(font.wrap(words, WIDTH));
    int most = room / pitch(font);
    cut = heading.size() > most;
    if (cut) {
      String rest = String.join(" ", heading.subList(most - 1, heading.size()));
      heading.subList(most - 1, heading.size()).clear();
      heading.add(Widgets.fit(font, rest, WIDTH));
    }
    if (!ending.isBlank()) {
      sentences.add(words);
    }
    score.ifPresent(points -> sentences.add("Score: " + points));
    sentences.addAll(notes);
  }

  /** Returns the result with no label for Navi, as a GIF ends. An ending may be "". */
  public static Frame of(Replay game, String ending, OptionalInt score) {
    return Frame.drawn(of(game, ending, score, List.of(), Screen.HEIGHT)::draw);
  }

  /**
   * Judges a game by its replay's notes. The lines of its standing follow as far as there is room.
   */
  public static ResultCard of(
      Replay game, String ending, OptionalInt score, List<String> standing, int height) {
    Notes race = game.notes();
    Notes.Rival rival = race.rival();
    int counted = race.counted().orElse(score.orElse(0));
    List<String> notes = new ArrayList<>();
    if (game.rewound()) {
      notes.add(race.counted().isPresent() ? "Up to the rewind" : "Rewound: no record");
    }
    if (rival != null && (score.isPresent() || rival.score() > 0)) {
      String heading =
          counted > rival.score()
              ? "You win!"
              : counted < rival.score() ? rival.label() + " wins" : "A tie!";
      notes.addAll(0, List.of("You " + counted, rival.label() + " " + rival.score()));
      return new ResultCard(heading, OptionalInt.empty(), notes, height);
    } else if (score.isEmpty()) {
      return new ResultCard(ending, score, List.of(), height);
    }
    notes.addAll(standing);
    return new ResultCard(
        ending, OptionalInt.of(counted), notes.subList(0, Math.min(2, notes.size())), height);
  }

  /** Returns what the result of a replay says, for those who can't see it. */
  public static String inWords(LiveGame game) {
    OptionalInt score = game.hasScored() ? OptionalInt.of(game.best()) : OptionalInt.empty();
    return new ResultCard(game.ending(), score, List.of(), Screen.HEIGHT)
        .inWords("The replay of " + game.program().about().name());
  }

  /** Returns whether the heading is too long to be shown whole. */
  public boolean isCut() {
    return cut;
  }

  /** Returns all that the card says, uncut, for those who can't see it. */
  public String inWords(String game) {
    StringBuilder text = new StringBuilder(game + " is over.");
    for (String sentence : sentences) {
      boolean ended = ".!?".indexOf(sentence.charAt(sentence.length() - 1)) >= 0;
      text.append(' ').append(sentence).append(ended ? "" : ".");
    }
    return text.toString();
  }

  public void draw(Screen screen) {
    int spare = height - heading.size() * pitch(font) - belowHeading();
    int gap = spare / 4;
    int y = 1 + (spare - gap) / 2;
    for (String line : heading) {
      screen.centered(font, line, y);
      y += pitch(font);
    }
    y += gap;
    if (largeScore.isPresent()) {
      screen.centered(Font.LARGE, Integer.toString(largeScore.getAsInt()), y);
      y += SCORE_HEIGHT;
    }
    for (String note : notes) {
      screen.centered(noteFont, note, y);
      y += pitch(noteFont);
    }
  }

  private int belowHeading() {
    return (largeScore.isPresent() ? SCORE_HEIGHT : 0) + notes.size() * pitch(noteFont);
  }

  /** Returns the largest font in which the text fits without a word being broken. */
  private static Font largestFitting(String text, int room) {
    for (Font font : List.of(Font.LARGE, Font.BOLD, Font.THIN)) {
      if (font.wrap(text, WIDTH).size() * pitch(font) <= room
          && List.of(text.split("\\s", -1)).stream().allMatch(word -> font.width(word) <= WIDTH)) {
        return font;
      }
    }
    return Font.SMALL;
  }

  private static int pitch(Font font) {
    return font == Font.LARGE ? 14 : font == Font.SMALL ? 6 : 10;
  }
}
