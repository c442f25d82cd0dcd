package brickphone.loader;

import brickphone.text.BadInputException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Chooses the files that go with a packed app. Its folder may be a downloads folder, so these are
 * only the ones that its code names, and those that its author adds.
 */
final class WantedFiles {
  /** Stands for a value in the recipe that javac writes for a concatenation. */
  private static final String GAP = "\1";

  private static final String FORMAT_SPECIFIER = "%[\\d$]*[dsxc]";

  private final Resources.Store store;
  private final List<String> present;
  private final Set<String> wanted = new TreeSet<>();

  WantedFiles(Resources.Store store, List<String> present) {
    this.store = store;
    this.present = present;
  }

  Set<String> names() {
    return wanted;
  }

  /** Adds a file, a folder or a glob, relative to the app. */
  void include(String path) {
    String name = Resources.plain(path);
    String folder = Resources.plain(name + "/");
    PathMatcher glob = glob(name);
    Predicate<String> matches = file -> file.startsWith(folder) || glob.matches(Path.of(file));
    List<String> found =
        store.has(name) ? List.of(name) : present.stream().filter(matches).toList();
    if (found.isEmpty()) {
      throw new BadInputException(
          "--include " + path + " matches no file beside the app or in a folder below it.");
    }
    wanted.addAll(found);
  }

  private static PathMatcher glob(String pattern) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + pattern);
    } catch (PatternSyntaxException notAGlob) {
      return file -> false;
    }
  }

  /** Adds what the strings in some class files name. */
  void addNamedIn(Map<String, byte[]> classes) {
    classes.forEach(
        (entry, bytes) -> {
          String folder = entry.substring(0, entry.lastIndexOf('/') + 1);
          for (String text : stringsIn(bytes)) {
            addNamedBy(Resources.plain(text));
            // A library asks Class.getResource for the files in its own folder.
            if (store.has(folder + text)) {
              wanted.add(Resources.plain(folder + text));
            }
          }
        });
  }

  private void addNamedBy(String text) {
    String[] parts = text.split(GAP + "|" + FORMAT_SPECIFIER, -1);
    boolean inFolder = parts[0].contains("/");
    boolean fixedAtBothEnds = !parts[0].isEmpty() && !parts[parts.length - 1].isEmpty();
    if (store.has(text)) {
      wanted.add(text);
    } else if (parts.length > 1 && (inFolder || fixedAtBothEnds)) {
      String anything = inFolder ? ".*" : "[^/]*";
      String regex = Stream.of(parts).map(Pattern::quote).collect(Collectors.joining(anything));
      present.stream()
          .filter(Pattern.compile(regex).asMatchPredicate())
          .filter(file -> !file.endsWith(".java"))
          .forEach(wanted::add);
    }
  }

  /** Returns the literals, and the recipes of the concatenations. */
  private static Set<String> stringsIn(byte[] classFile) {
    Set<String> strings = new TreeSet<>();
    MethodVisitor code =
        new MethodVisitor(Opcodes.ASM9) {
          @Override
          public void visitLdcInsn(Object constant) {
            if (constant instanceof String text) {
              strings.add(text);
            }
          }

          @Override
          public void visitInvokeDynamicInsn(
              String name, String type, Handle bootstrap, Object... arguments) {
            if (bootstrap.getName().equals("makeConcatWithConstants")) {
              strings.add((String) arguments[0]);
            }
          }
        };
    ClassVisitor methods =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] exceptions) {
            return code;
          }
        };
    new ClassReader(classFile).accept(methods, ClassReader.SKIP_DEBUG);
    return strings;
  }
}
