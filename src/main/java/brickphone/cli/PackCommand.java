package brickphone.cli;

import static java.util.Objects.requireNonNull;

import brickphone.capture.FileSizes;
import brickphone.io.Errors;
import brickphone.loader.AppContents;
import brickphone.loader.AppFile;
import brickphone.pack.JarPacker;
import brickphone.pack.Pack;
import brickphone.pack.PackedGame;
import brickphone.pack.PagePacker;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.render.skin.Skins;
import brickphone.shell.settings.Setting;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "pack",
    description = "Make your app into one file that a stranger can play.",
    footer = "%nExample: brickphone pack Pong.java --palette mint -o pong.jar")
final class PackCommand implements Callable<Integer> {
  @ParentCommand @Nullable Brickphone root;

  @Parameters(paramLabel = "APP", description = "Your app's .java file, folder or jar.")
  Path app = Path.of("");

  @CommandLine.Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "A .jar, a page (.html), or a .zip that holds the page as index.html.")
  Path output = Path.of("");

  @CommandLine.Option(
      names = "--skin",
      paramLabel = "NAME|FILE",
      description = "A skin's name or SVG file.")
  @Nullable String skin;

  @CommandLine.Option(
      names = "--cover",
      paramLabel = "COLOUR",
      description = LookOptions.COVER_HELP)
  @Nullable String cover;

  @CommandLine.Option(
      names = "--look",
      paramLabel = "flat|lcd",
      converter = LookOptions.LookName.class,
      description = LookOptions.LOOK_HELP)
  Setting.@Nullable Look look;

  @CommandLine.Option(
      names = "--palette",
      paramLabel = "NAME",
      converter = LookOptions.PaletteName.class,
      description = LookOptions.PALETTE_HELP)
  LcdStyle.@Nullable Palette palette;

  @Override
  public Integer call() {
    String name = output.toString().toLowerCase(Locale.ROOT);
    boolean isPage = name.endsWith(".html") || name.endsWith(".zip");
    if (!isPage && !name.endsWith(".jar")) {
      throw new BadInputException("pack writes a .jar, .html or .zip file, not " + output + ".");
    }
    refuseToReplace(app);
    refuseToReplace(PackedGame.ownJar());
    if (isPage) {
      writePage();
    } else {
      Pack pack = collect();
      JarPacker.write(pack, output);
      tellWritten(pack, "Java " + pack.app().javaNeeded() + " or newer");
    }
    return Brickphone.OK;
  }

  private void writePage() {
    PagePacker packer = new PagePacker();
    Pack pack = collect();
    System.out.println("Compiling " + pack.name() + " for browsers. This takes about a minute.");
    try (ProgressBar bar = new ProgressBar()) {
      packer.write(pack, output, bar);
    }
    tellWritten(pack, "a browser");
  }

  private void tellWritten(Pack pack, String needs) {
    String size = FileSizes.format(output.toFile().length());
    System.out.println(
        "Wrote %s: %s, %s. It needs only %s.".formatted(output, pack.name(), size, needs));
  }

  /** Checks the options, compiles the app, and names the files that go with it. */
  private Pack collect() {
    Skin chosen = Skins.builtIn(Skins.DEFAULT);
    Map<String, String> settings = new TreeMap<>();
    if (skin != null) {
      chosen = Skins.in(requireNonNull(root).home().skins()).find(skin);
      if (!chosen.isBuiltIn()) {
        chosen.warning().ifPresent(Brickphone::reportError);
      }
      settings.put(Setting.SKIN.key, chosen.name());
    }
    if (cover != null) {
      Cover.parse(cover);
      settings.put(Setting.COVER.key, cover.strip());
    }
    if (look != null) {
      settings.put(Setting.LOOK.key, Setting.LOOK.format(look));
    }
    if (palette != null) {
      settings.put(Setting.PALETTE.key, Setting.PALETTE.format(palette));
    }
    AppContents contents = AppFile.at(app).collect();
    contents.files().keySet().forEach(file -> System.out.println("Taking " + file));
    for (String file : contents.leftOut()) {
      Brickphone.reportError(file + " is left out, since only .png and .txt files are packed.");
    }
    return new Pack(contents, chosen, settings);
  }

  private void refuseToReplace(Path input) {
    try {
      if (Files.exists(input) && Files.exists(output) && Files.isSameFile(input, output)) {
        throw new BadInputException(output + " is this pack's own input. Give -o another name.");
      }
    } catch (IOException e) {
      throw Errors.cannot("write", output, e);
    }
  }
}
