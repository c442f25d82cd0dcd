package brickphone.loader;

import static java.util.Objects.requireNonNull;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Sprite;
import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.core.WrappedApp;
import brickphone.loader.guard.Watchdog;
import java.util.concurrent.atomic.AtomicReference;

/** One version of a user's app. Every call into it is supervised. */
final class UserProgram implements Program {
  private final AppCode code;
  private final Resources resources;
  private final Watchdog watchdog;
  private final About about;

  /** Runs the app's constructor and {@code about()}, so it may throw {@link AppCrashException}. */
  UserProgram(AppCode code, Resources resources, Watchdog watchdog) {
    this.code = code;
    this.resources = resources;
    this.watchdog = watchdog;
    this.about = newApp().about();
  }

  @Override
  public App newApp() {
    AtomicReference<App> app = new AtomicReference<>();
    watchdog.call("The constructor", () -> app.set(code.instantiate(resources)));
    return new WrappedApp(
        requireNonNull(app.get()), (name, call) -> watchdog.call(name, call::run));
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
}
