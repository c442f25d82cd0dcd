package brickphone.core;

import static java.util.Objects.requireNonNull;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A user's app, whose host does something round every call into it, such as timing it. */
public final class WrappedApp implements App {
  private final App app;
  private final BiConsumer<String, Runnable> host;

  /** The host is given each call's name, such as "tick()", and must run the call. */
  public WrappedApp(App app, BiConsumer<String, Runnable> host) {
    this.app = app;
    this.host = host;
  }

  @Override
  public About about() {
    return ask("about()", app::about);
  }

  @Override
  public void start(Phone phone) {
    host.accept("start()", () -> app.start(phone));
  }

  @Override
  public void keyDown(Key key) {
    host.accept("keyDown()", () -> app.keyDown(key));
  }

  @Override
  public void keyUp(Key key) {
    host.accept("keyUp()", () -> app.keyUp(key));
  }

  @Override
  public void tick() {
    host.accept("tick()", app::tick);
  }

  @Override
  public void draw(Screen screen) {
    host.accept("draw()", () -> app.draw(screen));
  }

  @Override
  public String hint() {
    return ask("hint()", app::hint);
  }

  @Override
  public List<Key> tap(int x, int y) {
    return ask("tap()", () -> List.copyOf(requireNonNull(app.tap(x, y), "tap() returned null")));
  }

  @Override
  public void drawTitlePicture(Screen screen, Phone phone) {
    host.accept("drawTitlePicture()", () -> app.drawTitlePicture(screen, phone));
  }

  private <T> T ask(String name, Supplier<T> question) {
    List<T> answer = new ArrayList<>();
    host.accept(name, () -> answer.add(requireNonNull(question.get(), name + " returned null")));
    return answer.get(0);
  }
}
