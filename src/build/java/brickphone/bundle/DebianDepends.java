package brickphone.bundle;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Names the packages that a runtime needs, in words that both Debian and Ubuntu know. */
final class DebianDepends {
  private static final Map<String, String> PACKAGES =
      Map.ofEntries(
          entry("libX11.so.6", "libx11-6"),
          entry("libXext.so.6", "libxext6"),
          entry("libXi.so.6", "libxi6"),
          entry("libXrender.so.1", "libxrender1"),
          entry("libXtst.so.6", "libxtst6"),
          entry("libasound.so.2", "libasound2t64 | libasound2"),
          entry("libfreetype.so.6", "libfreetype6"),
          entry("libgcc_s.so.1", "libgcc-s1"),
          entry("libharfbuzz.so.0", "libharfbuzz0b"),
          entry("libjpeg.so.62", "libjpeg62-turbo | libjpeg62"),
          entry("libjpeg.so.8", "libjpeg-turbo8"),
          entry("liblcms2.so.2", "liblcms2-2"),
          entry("libstdc++.so.6", "libstdc++6"),
          entry("libz.so.1", "zlib1g"));

  private DebianDepends() {}

  /** Returns the Depends field for what {@code objdump -p} prints of all the libraries. */
  static String of(String headers) {
    // Java opens fontconfig by name, so no header tells of it.
    Set<String> packages = new TreeSet<>(Set.of("fontconfig", "libfontconfig1"));
    int glibc =
        find("GLIBC_2\\.(\\d+)", headers).stream().mapToInt(Integer::parseInt).max().orElseThrow();
    packages.add("libc6 (>= 2." + glibc + ")");
    // The JDK's own libraries have no number after ".so".
    for (String library : find("NEEDED +(\\S+\\.so\\.\\d+)", headers)) {
      if (PACKAGES.containsKey(library)) {
        packages.add(PACKAGES.get(library));
      } else if (!library.matches("ld-.*|lib(c|m|dl|rt|pthread)\\..*")) {
        throw new IllegalStateException("Add the package of " + library + " to DebianDepends.");
      }
    }
    return String.join(", ", packages);
  }

  private static List<String> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(found -> found.group(1)).toList();
  }
}
