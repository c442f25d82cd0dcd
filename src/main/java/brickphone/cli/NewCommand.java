package brickphone.cli;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.apps.BuiltInApps;
import brickphone.io.Errors;
import brickphone.io.Platform;
import brickphone.pack.Pack;
import brickphone.text.BadInputException;
import brickphone.text.BundledText;
import brickphone.text.Spelling;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Starts an author off with a game and its test. */
@Command(name = "new", description = "Write NAME.java, a small game, and NAME.replay, its test.")
final class NewCommand implements Callable<Integer> {
  /** The words beside Java's keywords that can't name the game's class. */
  private static final List<String> RESERVED =
      List.of("permits", "record", "sealed", "var", "yield", "brickphone", "java", "Duration");

  @Parameters(paramLabel = "NAME", description = "The name of the game and its class, as in Pong.")
  String typed = "";

  @Override
  public Integer call() {
    String name = typed.replaceFirst("\\.java$", "");
    write(Path.of(""), name);
    System.out.print(
        """
        Wrote NAME.java, a game, and NAME.replay, a test of it.

        Play it. Each time that you save NAME.java, the game goes on with the new code:
          BRICKPHONE play NAME.java
        Test it:
          BRICKPHONE verify NAME.replay --app NAME.java
        Make a GIF:
          BRICKPHONE export NAME.replay --app NAME.java -o NAME.gif
        Make a jar that a stranger can play:
          BRICKPHONE pack NAME.java -o NAME.jar
        """
            .replace("BRICKPHONE", "\0")
            .replace("NAME", name)
            .replace("\0", OwnCommand.forShell()));
    return Brickphone.OK;
  }

  /** Writes both files, unless either is there. */
  static void write(Path folder, String name) {
    check(name);
    Path source = folder.resolve(Brickphone.path(name + ".java"));
    Path test = source.resolveSibling(name + ".replay");
    for (Path file : List.of(source, test)) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInputException(
            file + " is already here. Choose another name, or another folder.");
      }
    }
    try {
      String id = Pack.newId(name);
      String game =
          template("Pong.java.txt").replace("\"pong\"", '"' + id + '"').replace("Pong", name);
      String replay =
          template("Pong.replay").replace("Pong", name).replace("app pong", "app " + id);
      Files.writeString(source, game, StandardOpenOption.CREATE_NEW);
      Files.writeString(test, replay, StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw Errors.cannot("write", source + " and " + test, e);
    }
  }

  private static void check(String name) {
    if (!name.matches("\\p{L}[\\p{L}\\p{Nd}_]{0,39}")) {
      throw new BadInputException(
          Spelling.quote(name)
              + " can't name a class. Use up to 40 letters and digits, with a letter first, as in"
              + " MoonLander.");
    }
    String fix = " Try My" + Character.toUpperCase(name.charAt(0)) + name.substring(1) + ".";
    if (SourceVersion.isKeyword(name)
        || RESERVED.contains(name)
        || isPublicType("java.lang." + name)
        || isPublicType(App.class.getPackageName() + "." + name)) {
      throw new BadInputException(name + " already means something in an app's source." + fix);
    }
    if (Platform.isReservedOnWindows(name)) {
      throw new BadInputException("Windows keeps the name " + name + " for a device." + fix);
    }
    String id = About.named(name).id();
    if (BuiltInApps.has(id)) {
      throw new BadInputException("the phone already has an app called " + id + "." + fix);
    }
  }

  private static boolean isPublicType(String name) {
    try {
      return Modifier.isPublic(
          Class.forName(name, false, App.class.getClassLoader()).getModifiers());
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private static String template(String name) {
    return BundledText.read(NewCommand.class, name);
  }
}
