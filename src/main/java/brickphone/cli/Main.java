package brickphone.cli;

import java.awt.AWTError;
import java.awt.HeadlessException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import javax.swing.JOptionPane;

/**
 * The jar's entry point. This class alone is compiled for Java 8, so that an old Java can say that
 * it is too old.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws Exception {
    ClassLoader loader = classLoader();
    Thread.currentThread().setContextClassLoader(loader);
    Class<?> launcher;
    try {
      launcher = loader.loadClass("brickphone.cli.Launcher");
    } catch (UnsupportedClassVersionError e) {
      askForNewerJava();
      System.exit(2);
      return;
    }
    System.exit((Integer) launcher.getMethod("run", String[].class).invoke(null, (Object) args));
  }

  /**
   * Java takes the first "!/" in a resource's URL for the end of the jar's path, and so finds no
   * resource below a folder such as "games!". A loader with that character escaped finds them all,
   * for the libraries too.
   */
  private static ClassLoader classLoader() throws MalformedURLException {
    ClassLoader usual = Main.class.getClassLoader();
    String jar = Main.class.getProtectionDomain().getCodeSource().getLocation().toString();
    if (!jar.contains("!/")) {
      return usual;
    }
    URL[] escaped = {URI.create(jar.replace("!", "%21")).toURL()};
    return new URLClassLoader(escaped, usual.getParent());
  }

  private static void askForNewerJava() {
    String message =
        "Brickphone needs Java 17 or newer, but this is Java "
            + System.getProperty("java.specification.version").replaceFirst("^1\\.", "")
            + ".\nInstall a newer JDK, such as Eclipse Temurin from https://adoptium.net.";
    System.err.println("brickphone: " + message.replace('\n', ' '));
    try {
      JOptionPane.showMessageDialog(null, message, "Brickphone", JOptionPane.ERROR_MESSAGE);
    } catch (HeadlessException | AWTError | LinkageError | InternalError noDisplay) {
      // The line above has said it.
    }
  }
}
