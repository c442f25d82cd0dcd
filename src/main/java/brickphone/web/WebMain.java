package brickphone.web;

import brickphone.apps.BuiltInApps;
import brickphone.core.Program;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.replay.Trace;
import brickphone.session.Input;
import brickphone.web.share.CaptureJob;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** What the compiled module of the whole phone exports. */
public final class WebMain {
  /** A function of the script that hears the part done, up to 1. */
  @JSFunctor
  public interface Progress extends JSObject {
    void done(double part);
  }

  private static final List<Program> PROGRAMS = BuiltInApps.builtIn();

  private WebMain() {}

  @JSExport
  public static WebPhone switchOn(Browser browser) {
    return new WebPhone(browser, "brickphone", PROGRAMS, Map.of(), new Input.SwitchOn());
  }

  /** Does a {@link CaptureJob}. It needs no page, only a worker. */
  @JSExport
  public static Int8Array capture(
      String job, Int8Array scenes, Int32Array drawn, Progress progress) {
    return Int8Array.copyFromJavaArray(
        CaptureJob.run(
            job, scenes.copyToJavaArray(), drawn.copyToJavaArray(), PROGRAMS, progress::done));
  }

  /** Returns what {@code brickphone trace} prints, to check that a game plays the same here. */
  @JSExport
  public static String trace(String replay) {
    return traceOf(replay, PROGRAMS);
  }

  static String traceOf(String replay, List<Program> programs) {
    StringWriter lines = new StringWriter();
    try (Trace trace = new Trace(lines)) {
      trace.end(Playback.of(Replay.parse(replay, "the replay", programs), trace).game());
    }
    return lines.toString();
  }
}
