package brickphone.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import brickphone.web.WebMain;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Writes brickphone.html: the template, with its style, its scripts and the compiled phone. */
public final class PageBuilder {
  private static final String RUNTIME = "/org/teavm/backend/wasm/wasm-gc-runtime.min.js";

  /** Each comes after those that it imports. */
  private static final List<String> MODULES =
      List.of("view.js", "sound.js", "files.js", "events.js", "main.js");

  private PageBuilder() {}

  /** Takes Maven's target folder. */
  public static void main(String[] args) throws IOException {
    Path target = Path.of(args[0]);
    Path work = target.resolve("web");
    SkinResources.write(work);
    List<String> resources = new ArrayList<>(textFiles(work));
    resources.addAll(textFiles(target.resolve("classes")));
    byte[] wasm = WasmCompiler.compile(WebMain.class.getName(), resources, work);
    Files.writeString(target.resolve("brickphone.html"), page(wasm));
  }

  /** Returns the names of the fonts, word lists and skins below a root of the class path. */
  private static List<String> textFiles(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .map(file -> root.relativize(file).toString().replace('\\', '/'))
          .filter(name -> name.matches("brickphone/(?!cli/).*\\.txt"))
          .sorted()
          .toList();
    }
  }

  private static String page(byte[] wasm) throws IOException {
    StringBuilder script = new StringBuilder();
    for (String module : MODULES) {
      // One file can't import another, so they share a scope.
      script.append(text(module).replaceAll("(?m)^(import [^;]*;\\R|export )", ""));
    }
    return text("page.html")
        .replace("<!--style-->", "<style>\n" + text("page.css") + "</style>")
        .replace(
            "<!--scripts-->",
            script("", text("support.js"))
                + script(" id=\"wasm\" type=\"application/gzip\"", packed(wasm))
                + script(" id=\"runtime\"", text(RUNTIME))
                + script(" type=\"module\"", script.toString()));
  }

  private static String script(String attributes, String text) {
    return "<script" + attributes + ">\n" + text + "</script>\n";
  }

  private static String packed(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }

  private static String text(String resource) throws IOException {
    try (InputStream in = PageBuilder.class.getResourceAsStream(resource)) {
      return new String(requireNonNull(in, resource).readAllBytes(), UTF_8);
    }
  }
}
