package brickphone.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.replay.Trace;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.openqa.selenium.JavascriptExecutor;

/** Plays every committed replay in a browser. */
final class Traces {
  private Traces() {}

  /** Returns a replay's trace on this JVM, where its own checks must pass. */
  static String of(Replay replay) {
    StringWriter lines = new StringWriter();
    try (Trace trace = new Trace(lines)) {
      Playback playback = Playback.of(replay, trace);
      trace.end(playback.game());
      assertThat(playback.failures()).isEmpty();
    }
    return lines.toString();
  }

  static void assertThoseOfTheJvm(JavascriptExecutor page) throws Exception {
    List<Path> files = new ArrayList<>();
    for (String kind : List.of("replays", "workloads")) {
      try (Stream<Path> all = Files.list(Path.of("src/test/resources", kind))) {
        files.addAll(all.toList());
      }
    }
    assertThat(files).hasSizeGreaterThan(BuiltInApps.values().length);
    for (Path file : files) {
      String onJvm = of(ReplayFile.read(file, BuiltInApps.builtIn()).replay());
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(onJvm.getBytes(UTF_8));
      Object inPage =
          page.executeScript(
              """
              const trace = new TextEncoder().encode(brickphone.trace(arguments[0]));
              return crypto.subtle.digest("SHA-256", trace).then(hash =>
                [...new Uint8Array(hash)].map(n => n.toString(16).padStart(2, "0")).join(""));
              """,
              Files.readString(file));
      assertThat(inPage).as(file.toString()).isEqualTo(HexFormat.of().formatHex(hash));
    }
  }
}
