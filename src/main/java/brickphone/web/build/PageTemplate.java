package brickphone.web.build;

import brickphone.text.BundledText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Makes one file of page.html, its style, its scripts and a compiled phone. */
public final class PageTemplate {
  private static final String RUNTIME = "/org/teavm/backend/wasm/wasm-gc-runtime.min.js";

  /** Each comes after those that it imports. */
  private static final List<String> MODULES =
      List.of(
          "view.js",
          "dialogs.js",
          "sound.js",
          "capture.js",
          "files.js",
          "share.js",
          "storage.js",
          "events.js",
          "main.js");

  /** The terms of Brickphone, and of the parts of TeaVM that a page holds. */
  private static final List<String> LICENCES =
      List.of(
          "LICENSE",
          "licences/TeaVM.txt",
          "licences/Apache-2.0.txt",
          "licences/JZlib.txt",
          "licences/ThreeTen.txt",
          "licences/Unicode.txt");

  private PageTemplate() {}

  public static String fill(String title, String description, byte[] wasm) throws IOException {
    StringBuilder script = new StringBuilder();
    for (String module : MODULES) {
      // One file can't import another, so they share a scope.
      script.append(text(module).replaceAll("(?m)^(import [^;]*;\\R|export )", ""));
    }
    StringBuilder licences = new StringBuilder();
    for (String licence : LICENCES) {
      licences.append("==== " + licence + "\n\n" + text("/META-INF/" + licence) + "\n");
    }
    return text("page.html")
        .replace(
            "<!--title-->",
            "<title>"
                + escaped(title)
                + "</title>\n<meta name=\"description\" content=\""
                + escaped(description)
                + "\">")
        .replace("<!--style-->", "<style>\n" + text("page.css") + "</style>")
        .replace(
            "<!--scripts-->",
            script("", text("support.js"))
                + script(" id=\"wasm\" type=\"application/gzip\"", packed(wasm))
                + script(" id=\"runtime\"", text(RUNTIME))
                + script(" type=\"module\"", script.toString())
                + script(" id=\"licences\" type=\"text/plain\"", licences.toString()));
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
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

  private static String text(String resource) {
    return BundledText.read(PageTemplate.class, resource);
  }
}
