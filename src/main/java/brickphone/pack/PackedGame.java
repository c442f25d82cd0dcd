package brickphone.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.core.Program;
import brickphone.io.AtomicFile;
import brickphone.io.InputFiles;
import brickphone.loader.AppFile;
import brickphone.shell.settings.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** The game inside a packed jar: how it is written there, and how the jar finds it as it runs. */
public final class PackedGame {
  private static final String FOLDER = "brickphone/packed/";

  private static final String SETTINGS = FOLDER + "settings.txt";
  private static final String SKIN = FOLDER + "skin.svg";

  /** What a skin of the author's own is called in the player's menu. */
  private static final String SKIN_NAME = "game";

  /** The folders of Brickphone's jar that a player has no use for. */
  private static final List<String> LEFT_OUT =
      List.of(
          FOLDER,
          "brickphone/web/",
          "src/",
          "META-INF/services/org.teavm",
          "META-INF/services/org.mozilla",
          "org/teavm/",
          "org/joda/",
          "org/threeten/",
          "com/jcraft/",
          "org/objectweb/asm/commons/",
          "org/objectweb/asm/tree/");

  /** The same app gives the same file. */
  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 9, 1, 0, 0);

  private static @Nullable PackedGame own;

  private final Program program;
  private final Map<String, String> settings = new TreeMap<>();

  private PackedGame() {
    program = AppFile.at(InputFiles.ownJar()).loadJar();
    new String(InputFiles.resource(SETTINGS).orElseThrow(), UTF_8)
        .lines()
        .map(line -> line.split("=", 2))
        .forEach(pair -> settings.put(pair[0], pair[1]));
  }

  /** Returns the game that the running jar was packed with, if it was. */
  public static synchronized Optional<PackedGame> own() {
    if (own == null && InputFiles.resource(SETTINGS).isPresent()) {
      own = new PackedGame();
    }
    return Optional.ofNullable(own);
  }

  /** Writes a runnable jar: a copy of Brickphone's own, with one game in it. */
  public static void write(Pack pack, Path file) {
    AtomicFile.save(file, temporary -> writeTo(temporary, pack));
  }

  private static void writeTo(Path temporary, Pack pack) throws IOException {
    try (ZipFile own = new ZipFile(InputFiles.ownJar().toFile());
        ZipOutputStream out = new ZipOutputStream(AtomicFile.open(temporary))) {
      for (ZipEntry entry : Collections.list(own.entries())) {
        if (LEFT_OUT.stream().noneMatch(entry.getName()::startsWith)) {
          try (InputStream in = own.getInputStream(entry)) {
            add(out, entry.getName(), in.readAllBytes());
          }
        }
      }
      for (Map.Entry<String, byte[]> entry : entries(pack).entrySet()) {
        add(out, entry.getKey(), entry.getValue());
      }
    }
  }

  private static void add(ZipOutputStream out, String name, byte[] bytes) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(ENTRY_TIME);
    out.putNextEntry(entry);
    out.write(bytes);
  }

  private static Map<String, byte[]> entries(Pack pack) {
    Map<String, byte[]> entries = new TreeMap<>(pack.app().packedEntries());
    Map<String, String> settings = new TreeMap<>(pack.settings());
    if (!pack.skin().isBuiltIn()) {
      // Latin-1 keeps every byte as it is, whatever the file's own encoding.
      String svg = Pack.withoutPaths(new String(pack.skin().svg(), ISO_8859_1));
      entries.put(SKIN, svg.getBytes(ISO_8859_1));
      settings.put(Setting.SKIN.key, SKIN_NAME);
    }
    StringBuilder lines = new StringBuilder();
    settings.forEach((key, value) -> lines.append(key + "=" + value + "\n"));
    entries.put(SETTINGS, lines.toString().getBytes(UTF_8));
    return entries;
  }

  public Program program() {
    return program;
  }

  /** Returns the author's choices, which hold until the player changes them. */
  public Map<String, String> settings() {
    return settings;
  }

  /** Puts the author's own skin, if there is one, among the player's skins. */
  public void installSkin(Path folder) {
    byte[] svg = InputFiles.resource(SKIN).orElse(null);
    Path file = folder.resolve(SKIN_NAME + ".svg");
    try {
      if (svg != null && !(Files.exists(file) && Arrays.equals(svg, Files.readAllBytes(file)))) {
        Files.createDirectories(folder);
        AtomicFile.write(file, temporary -> Files.write(temporary, svg));
      }
    } catch (IOException e) {
      // The window then says that the skin is missing, and the default one stands in.
    }
  }
}
