package brickphone.web.app;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Sprite;
import brickphone.core.AppCrashException;
import brickphone.core.Program;
import brickphone.core.WrappedApp;
import brickphone.shell.settings.Setting;
import brickphone.text.BundledText;
import brickphone.text.ResourceNames;
import brickphone.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The app that was packed into this page, with its files. */
public final class PackedProgram implements Program {
  /** The start of the names of the resources below, which go on with a kind and a file's name. */
  public static final String RESOURCES = "brickphone/web/app/";

  /** A sprite's rows, a blank line, and its mask's rows. */
  public static final String PICTURE = "picture";

  public static final String TEXT = "text";

  /** The value of a setting that was chosen when packing, by its key. */
  public static final String SETTING = "setting";

  @JSFunctor
  private interface Work extends JSObject {
    void run();
  }

  private final Map<String, Sprite> pictures = new HashMap<>();
  private final About about = newApp().about();

  /** Gives each call its game's own statics, since a replay may run between a live game's calls. */
  @Override
  public App newApp() {
    Statics statics = new Statics();
    statics.enter();
    return new WrappedApp(
        AppConstructor.construct(),
        (name, call) -> {
          statics.enter();
          call.run();
        });
  }

  @Override
  public About about() {
    return about;
  }

  @Override
  public Sprite picture(String fileName) {
    return pictures.computeIfAbsent(
        fileName,
        name -> {
          String[] parts = file(PICTURE, name).split("\n\n", 2);
          return Sprite.of(parts[0]).withMask(Sprite.of(parts[1]));
        });
  }

  @Override
  public String text(String fileName) {
    return file(TEXT, fileName);
  }

  private static String file(String kind, String name) {
    return resource(kind, ResourceNames.plain(name))
        .orElseThrow(
            () -> new IllegalArgumentException("there is no " + kind + " " + Spelling.quote(name)));
  }

  /** Returns the settings that were chosen when packing. */
  public static Map<String, String> settings() {
    Map<String, String> values = new HashMap<>();
    for (Setting<?> setting : Setting.all()) {
      resource(SETTING, setting.key).ifPresent(value -> values.put(setting.key, value));
    }
    return values;
  }

  private static Optional<String> resource(String kind, String name) {
    return BundledText.find(PackedProgram.class, "/" + RESOURCES + kind + "/" + name);
  }

  /** Returns the browser's words for a trap, such as a stack overflow, which Java can't catch. */
  @JSBody(
      params = "work",
      script = "try { work(); return null; } catch (e) { return String(e.message || e); }")
  private static native @Nullable String trapOf(Work work);

  @Override
  public void supervise(Runnable work) {
    List<Throwable> thrown = new ArrayList<>();
    String trap =
        trapOf(
            () -> {
              try {
                work.run();
              } catch (Throwable e) {
                thrown.add(e);
              }
            });
    if (trap != null) {
      throw new AppCrashException(new Error(trap));
    } else if (!thrown.isEmpty()) {
      throw thrown.get(0) instanceof RuntimeException e ? e : new AppCrashException(thrown.get(0));
    }
  }
}
