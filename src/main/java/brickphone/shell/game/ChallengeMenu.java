package brickphone.shell.game;

import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.replay.Notes;
import brickphone.replay.Notes.Rival;
import brickphone.replay.Replay;
import brickphone.shell.challenge.Challenge;
import brickphone.shell.editor.NameEditor;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.QuestionPage;
import java.util.List;

/** One challenge: how it stands, and the ways to try it, watch it and answer it. */
final class ChallengeMenu extends AppMenu {
  private final Challenge opened;

  ChallengeMenu(GameController games, Program program, Challenge challenge) {
    super(games, challenge.slot(program), ChallengeList.title(challenge));
    this.opened = challenge;
  }

  @Override
  protected List<Entry> entries() {
    Challenge challenge = games.challenges.stored.find(opened.id()).orElse(opened);
    Program program = slot.program();
    Rival rival = challenge.rival();
    List<Entry> entries = firstEntries();
    String tries = challenge.tries() + (challenge.tries() == 1 ? " try" : " tries");
    entries.add(new Entry("Play", tries, () -> games.challenges.offer(program, challenge)));
    if (challenge.tries() > 0) {
      entries.add(
          new Entry(
              rival == null ? "Best" : "You", "" + challenge.best(), () -> watchBest(challenge)));
    }
    if (rival != null) {
      entries.add(
          new Entry(
              rival.label(),
              "" + rival.score(),
              () -> watchRival(rival, challenge.rivalReplay(program))));
    }
    if (rival != null && shell.storage().hasPaused(slot.name())) {
      entries.add(
          new Entry(
              "End try", () -> games.askBefore("End try", slot, () -> games.challenges.end(slot))));
    }
    if (!challenge.bestGame().isEmpty()) {
      entries.add(new Entry("Send", () -> games.challenges.sendBest(slot)));
    }
    if (rival != null && !program.about().choosing()) {
      entries.add(toggle(shell, "Shadow", Setting.RIVAL_SHADOW));
    }
    String name = Notes.plain(shell.settings().get(Setting.PLAYER_NAME));
    entries.add(new Entry(name.isEmpty() ? "Your name" : "Name", name, () -> editName(name)));
    if (!name.isEmpty()) {
      entries.add(
          new Entry(
              "Erase name",
              () ->
                  shell.open(
                      new QuestionPage(
                          shell, "Erase", name, () -> shell.set(Setting.PLAYER_NAME.key, "")))));
    }
    return entries;
  }

  private void watchRival(Rival rival, Replay game) {
    if (rival.name().equals(Rival.OWN)) {
      games.watchOwn(game);
    } else {
      games.watch(CarriedGame.whole(game));
    }
  }

  private void watchBest(Challenge challenge) {
    if (challenge.bestGame().isEmpty()) {
      shell.notice("There is no replay of it");
    } else {
      games.watchOwn(challenge.bestReplay(slot.program()));
    }
  }

  private void editName(String name) {
    shell.open(
        new NameEditor(
            shell,
            "Name in links",
            name,
            Notes.LONGEST_NAME,
            typed -> shell.set(Setting.PLAYER_NAME.key, Notes.plain(typed))));
  }

  @Override
  protected String hint() {
    return (opened.rival() == null ? "The daily game is the same for everyone · " : "")
        + super.hint();
  }

  @Override
  protected String corner() {
    return opened.rival() == null
        ? "Streak " + games.challenges.stored.streak(shell.today())
        : super.corner();
  }
}
