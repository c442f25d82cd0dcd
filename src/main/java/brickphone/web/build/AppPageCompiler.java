package brickphone.web.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Sprite;
import brickphone.loader.AppContents;
import brickphone.pack.Pack;
import brickphone.pack.PagePacker;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.shell.settings.Setting;
import brickphone.text.BadInputException;
import brickphone.web.PackedMain;
import brickphone.web.app.PackedProgram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Compiles the page of one app, for {@code pack}. */
public final class AppPageCompiler implements PagePacker {
  @Override
  public String compile(Pack pack, DoubleConsumer progress) throws IOException {
    AppContents app = pack.app();
    Map<String, byte[]> classes = app.classes();
    Map<String, byte[]> files = new HashMap<>(AppRewriter.rewrite(classes, app.mainClass()));
    files.putAll(skins(pack));
    pack.settings().forEach((key, value) -> add(files, PackedProgram.SETTING, key, value));
    app.files().forEach((name, bytes) -> addDecoded(files, app, name, bytes));
    if (classes.values().stream()
        .anyMatch(code -> new String(code, UTF_8).contains("getResource"))) {
      String folder = app.mainClass().replaceFirst("[^.]*$", "").replace('.', '/');
      app.files().forEach((name, bytes) -> files.put(folder + name, bytes));
    }
    byte[] wasm =
        WasmCompiler.compile(
            PackedMain.class,
            files,
            name -> classes.containsKey(name.replace('.', '/') + ".class"),
            progress);
    return PageTemplate.fill(pack.name(), app.program().about().instructions(), wasm);
  }

  /** The author's own skin and cover join the built-in ones. */
  private static Map<String, byte[]> skins(Pack pack) {
    List<Skin> skins = new ArrayList<>(SkinResources.builtIn());
    if (!pack.skin().isBuiltIn()) {
      skins.removeIf(skin -> skin.name().equals(pack.skin().name()));
      skins.add(pack.skin());
    }
    Set<String> covers = new LinkedHashSet<>(Cover.names());
    covers.add(pack.settings().getOrDefault(Setting.COVER.key, Cover.names().get(0)));
    return SkinResources.of(skins, List.copyOf(covers));
  }

  /** Decodes a file with the desktop's code, so that the page needs none for PNG or encodings. */
  private static void addDecoded(
      Map<String, byte[]> files, AppContents app, String name, byte[] bytes) {
    try {
      if (new String(bytes, ISO_8859_1).startsWith("PNG", 1)) {
        Sprite picture = app.program().picture(name);
        add(files, PackedProgram.PICTURE, name, picture + "\n" + picture.mask());
      } else {
        add(files, PackedProgram.TEXT, name, app.program().text(name));
      }
    } catch (IllegalArgumentException | BadInputException unreadable) {
      // If the app ever asks for it, it crashes, as it does on the desktop.
    }
  }

  private static void add(Map<String, byte[]> files, String kind, String name, String text) {
    files.put(PackedProgram.RESOURCES + kind + "/" + name, text.getBytes(UTF_8));
  }
}
