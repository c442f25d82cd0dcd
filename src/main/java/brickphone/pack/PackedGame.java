package brickphone.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.core.Program;
import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import brickphone.loader.AppFile;
import brickphone.shell.settings.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The game inside a packed jar: the entries that hold it, and how the jar finds it as it runs. */
public final class PackedGame {
  static final String FOLDER = "brickphone/packed/";

  private static final String SETTINGS = FOLDER + "settings.txt";
  private static final String SKIN = FOLDER + "skin.svg";

  /** What a skin of the author's own is called in the player's menu. */
  private static final String SKIN_NAME = "game";

  private static @Nullable PackedGame own;

  private final Program program;
  private final Map<String, String> settings = new TreeMap<>();

  private PackedGame(String settingLines) {
    program = AppFile.loadPacked(ownJar());
    settingLines
        .lines()
        .map(line -> line.split("=", 2))
        .forEach(pair -> settings.put(pair[0], pair[1]));
  }

  /** Returns the game that the running jar was packed with, if it was. */
  public static synchronized Optional<PackedGame> own() {
    if (own == null) {
      byte[] settings = resource(SETTINGS);
      own = settings == null ? null : new PackedGame(new String(settings, UTF_8));
    }
    return Optional.ofNullable(own);
  }

  static Map<String, byte[]> entries(Pack pack) {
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

  /** Returns the jar that is running. */
  public static Path ownJar() {
    try {
      return Path.of(PackedGame.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("Brickphone can't find its own jar", e);
    }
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
    byte[] svg = resource(SKIN);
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

  private static byte @Nullable [] resource(String name) {
    try (InputStream in = PackedGame.class.getResourceAsStream("/" + name)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw Errors.cannot("read", ownJar(), e);
    }
  }
}
