package brickphone.bundle;

import brickphone.desktop.window.IconFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/**
 * Gives jpackage's Linux image a quick launcher, and packs it for Debian and Ubuntu. jpackage's own
 * package has no command on the PATH, and names libraries as only the building system does.
 */
public final class LinuxBundle {
  public static final Path IMAGE = Bundle.FOLDER.resolve("brickphone");

  private LinuxBundle() {}

  static void finish(String version) throws IOException {
    Path launcher = IMAGE.resolve("bin/brickphone");
    Path makeArchive = IMAGE.resolve("lib/make-archive");
    copy("linux/brickphone", launcher);
    fillIn(launcher, Map.of("@JVM_OPTIONS@", Bundle.JVM_OPTIONS));
    copy("linux/make-archive", makeArchive);
    Files.deleteIfExists(IMAGE.resolve("lib/libapplauncher.so"));
    // There is no splash screen, and only it needs libgif and libpng.
    Files.deleteIfExists(IMAGE.resolve("lib/runtime/lib/libsplashscreen.so"));
    if (Files.exists(Path.of("/etc/debian_version"))) {
      pack(version);
    }
    Steps.run(makeArchive);
  }

  private static void pack(String version) throws IOException {
    Path root = Bundle.WORK.resolve("deb");
    Steps.run("cp", "-R", Bundle.SOURCES.resolve("deb"), root);
    Steps.run("cp", "-R", IMAGE, place(root, "opt/brickphone"));
    Files.createSymbolicLink(
        place(root, "usr/bin/brickphone"), Path.of("/opt/brickphone/bin/brickphone"));
    Files.writeString(place(root, "usr/share/doc/brickphone/copyright"), Bundle.licences());
    for (int size : new int[] {16, 32, 48, 64, 128, 256}) {
      String icon = "usr/share/icons/hicolor/" + size + "x" + size + "/apps/brickphone.png";
      Files.write(place(root, icon), IconFiles.png(size));
    }
    String headers = Steps.run("find", IMAGE, "-name", "*.so", "-exec", "objdump", "-p", "{}", "+");
    fillIn(
        root.resolve("DEBIAN/control"),
        Map.of(
            "@VERSION@",
            version,
            "@ARCHITECTURE@",
            Steps.run("dpkg", "--print-architecture").strip(),
            "@KILOBYTES@",
            Steps.run("du", "-sk", root).split("\t", -1)[0],
            "@DEPENDS@",
            DebianDepends.of(headers)));
    Steps.run("chmod", "-R", "u=rwX,go=rX", root);
    Steps.run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, Bundle.FOLDER);
  }

  private static void copy(String source, Path to) throws IOException {
    Files.copy(Bundle.SOURCES.resolve(source), to, StandardCopyOption.REPLACE_EXISTING);
  }

  private static Path place(Path root, String name) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return root.resolve(name);
  }

  private static void fillIn(Path file, Map<String, String> values) throws IOException {
    String text = Files.readString(file);
    for (Map.Entry<String, String> value : values.entrySet()) {
      text = text.replace(value.getKey(), value.getValue());
    }
    Files.writeString(file, text);
  }
}
