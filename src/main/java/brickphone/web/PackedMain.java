package brickphone.web;

import brickphone.core.Program;
import brickphone.session.Input;
import brickphone.web.app.PackedProgram;
import brickphone.web.share.CaptureJob;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** What the module of a packed app exports: the same as {@link WebMain}, for that app alone. */
public final class PackedMain {
  private PackedMain() {}

  @JSExport
  public static WebPhone switchOn(Browser browser) {
    Program app = new PackedProgram();
    return new WebPhone(
        browser,
        "brickphone-" + app.id(),
        List.of(app),
        PackedProgram.settings(),
        new Input.OpenOnly(app));
  }

  @JSExport
  public static Int8Array capture(
      String job, Int8Array scenes, Int32Array drawn, WebMain.Progress progress) {
    return Int8Array.copyFromJavaArray(
        CaptureJob.run(
            job,
            scenes.copyToJavaArray(),
            drawn.copyToJavaArray(),
            List.of(new PackedProgram()),
            progress::done));
  }

  @JSExport
  public static String trace(String replay) {
    return WebMain.traceOf(replay, List.of(new PackedProgram()));
  }
}
