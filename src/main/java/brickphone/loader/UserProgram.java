package brickphone.loader;

import static java.util.Objects.requireNonNull;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import brickphone.core.Program;
import brickphone.loader.guard.Watchdog;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** One version of a user's app. Every call into it is supervised. */
final class UserProgram implements Program {
  private final AppCode code;
  private final Resources resources;
  private final Watchdog watchdog;
  private final About about;

  /** Runs the app's constructor and {@code about()}, so it may throw {@link AppCrash}. */
  UserProgram(AppCode code, Resources resources, Watchdog watchdog) {
    this.code = code;
    this.resources = resources;
    this.watchdog = watchdog;
    App app = construct();
    this.about = ask("about()", () -> requireNonNull(app.about(), "about() returned null"));
  }

  @Override
  public App newApp() {
    return new Supervised(construct());
  }

  @Override
  public About about() {
    return about;
  }

  @Override
  public Sprite picture(String fileName) {
    return resources.picture(fileName);
  }

  @Override
  public String text(String fileName) {
    return resources.text(fileName);
  }

  @Override
  public void supervise(Runnable work) {
    watchdog.supervise(work);
  }

  private App construct() {
    return ask(
        "The constructor",
        () -> {
          try {
            return code.instantiate(resources);
          } catch (ExceptionInInitializerError e) {
            throw Objects.requireNonNullElse(e.getCause(), e);
          }
        });
  }

  private interface Question<T> {
    T answer() throws Throwable;
  }

  private <T> T ask(String name, Question<T> question) {
    AtomicReference<T> answer = new AtomicReference<>();
    watchdog.call(name, () -> answer.set(question.answer()));
    return requireNonNull(answer.get());
  }

  private final class Supervised implements App {
    private final App app;

    Supervised(App app) {
      this.app = app;
    }

    @Override
    public About about() {
      return about;
    }

    @Override
    public void start(Phone phone) {
      watchdog.call("start()", () -> app.start(phone));
    }

    @Override
    public void keyDown(Key key) {
      watchdog.call("keyDown()", () -> app.keyDown(key));
    }

    @Override
    public void keyUp(Key key) {
      watchdog.call("keyUp()", () -> app.keyUp(key));
    }

    @Override
    public void tick() {
      watchdog.call("tick()", app::tick);
    }

    @Override
    public void draw(Screen screen) {
      watchdog.call("draw()", () -> app.draw(screen));
    }

    @Override
    public String hint() {
      return ask("hint()", () -> requireNonNull(app.hint(), "hint() returned null"));
    }

    @Override
    public List<Key> tap(int x, int y) {
      return ask("tap()", () -> List.copyOf(requireNonNull(app.tap(x, y), "tap() returned null")));
    }

    @Override
    public void drawTitlePicture(Screen screen, Phone phone) {
      watchdog.call("drawTitlePicture()", () -> app.drawTitlePicture(screen, phone));
    }
  }
}
