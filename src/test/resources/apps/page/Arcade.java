import brickphone.api.*;

/** Three games as one, since each page takes long to compile. A replay's memory picks the game. */
public class Arcade implements App {
  App game;

  public About about() {
    About about = About.named("</title><b>&amp;").withId("arcade").withRevision(2);
    for (Option option : new Lander().about().options()) {
      about = about.withOption(option);
    }
    return about;
  }

  public void start(Phone phone) {
    game =
        switch (phone.recall("game")) {
          case "lander" -> new Lander();
          case "floe" -> new Floe();
          default -> new Trials();
        };
    game.start(phone);
  }

  public void keyDown(Key key) {
    game.keyDown(key);
  }

  public void keyUp(Key key) {
    game.keyUp(key);
  }

  public void tick() {
    game.tick();
  }

  public void draw(Screen screen) {
    game.draw(screen);
  }
}
