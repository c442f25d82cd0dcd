package brickphone.cli;

import brickphone.capture.FileSizes;
import brickphone.cli.terminal.ProgressBar;
import brickphone.core.AppCrashException;
import brickphone.io.InputFiles;
import brickphone.loader.AppContents;
import brickphone.loader.AppFile;
import brickphone.pack.Pack;
import brickphone.pack.PackedGame;
import brickphone.pack.PagePacker;
import brickphone.render.skin.Skin;
import brickphone.render.skin.Skins;
import brickphone.shell.settings.Setting;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "pack",
    description = "Make your app into one file that a stranger can play.",
    footer = "%nExample: brickphone pack Pong.java --palette mint -o pong.jar")
final class PackCommand implements Callable<Integer> {
  @ParentCommand Brickphone parent = new Brickphone();

  @Parameters(paramLabel = "APP", description = "Your app's .java file, folder or jar.")
  Path app = Path.of("");

  @CommandLine.Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "A .jar, a page (.html), or a .zip that holds the page as index.html.")
  Path output = Path.of("");

  @CommandLine.Option(
      names = "--include",
      paramLabel = "PATH",
      description = "Also take this file, folder or glob, relative to the app. It may be repeated.")
  List<String> includes = new ArrayList<>();

  @CommandLine.Mixin StyleOptions style = new StyleOptions();

  @Override
  public Integer call() {
    String name = output.toString().toLowerCase(Locale.ROOT);
    boolean isPage = name.endsWith(".html") || name.endsWith(".zip");
    if (!isPage && !name.endsWith(".jar")) {
      throw new BadInputException("pack writes a .jar, .html or .zip file, not " + output + ".");
    }
    InputFiles.refuseToReplace(app, output);
    InputFiles.refuseToReplace(InputFiles.ownJar(), output);
    PagePacker pagePacker = isPage ? PagePacker.find() : null;
    Pack pack = collect();
    try {
      pack.checkStart();
    } catch (AppCrashException crash) {
      Brickphone.reportError(
          "nothing was packed, since the app crashes as it starts with only the packed files.\n"
              + crash.report());
      return Brickphone.FAILED;
    }
    if (pagePacker == null) {
      PackedGame.write(pack, output);
    } else {
      System.out.println("Compiling " + pack.name() + " for browsers. This takes about a minute.");
      try (ProgressBar bar = new ProgressBar()) {
        pagePacker.write(pack, output, bar);
      }
    }
    String size = FileSizes.format(output.toFile().length());
    String needs = isPage ? "a browser" : "Java " + pack.app().javaNeeded() + " or newer";
    System.out.println(
        "Wrote %s: %s, %s. It needs only %s.".formatted(output, pack.name(), size, needs));
    return Brickphone.OK;
  }

  /** Checks the options, compiles the app, and names the files that go with it. */
  private Pack collect() {
    Skin skin = Skins.builtIn(Skins.DEFAULT);
    Map<String, String> settings = style.settings();
    if (style.skin != null) {
      skin = new Skins(parent.home().skins()).find(style.skin);
      if (!skin.isBuiltIn()) {
        skin.warning().ifPresent(Brickphone::reportError);
      }
      settings.put(Setting.SKIN.key, skin.name());
    }
    List<String> paths = includes.stream().map(path -> path.replace('\\', '/')).toList();
    Pack pack = new Pack(AppFile.at(app).collect(paths), skin, settings);
    pack.checkId();
    tellFiles(pack.app());
    return pack;
  }

  private static void tellFiles(AppContents app) {
    app.files().keySet().forEach(file -> System.out.println("Taking " + file));
    if (app.unnamed() > 0) {
      System.out.println(
          "Left out %s that the code doesn't name. To add a file, folder or glob, use --include PATH."
              .formatted(app.unnamed() == 1 ? "1 file" : app.unnamed() + " files"));
    }
    for (String link : app.links()) {
      Brickphone.reportError(
          "%1$s is left out, since a link leads out of the app's folder. To add it, use --include %1$s."
              .formatted(link));
    }
  }
}
