package brickphone.loader;

import brickphone.io.Errors;
import brickphone.loader.guard.Watchdog;
import brickphone.text.BadInputException;
import brickphone.text.ResourceNames;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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
 * Gathers an app's classes and files, for packing. Its folder may be a downloads folder, so it
 * takes only the files that its code names, and those that its author adds.
 */
final class AppCollector {
  /** These are no part of a game, so nobody needs to hear that they were left out. */
  private static final String NOT_DATA = "META-INF/.*|.*\\.(java|class|replay)";

  /** A library in a jar may require that these go wherever it goes. */
  private static final String LICENCE = "(?i)(.*/)?(licen[cs]e|notice|copying)[^/]*(?<!\\.class)";

  /** Stands for a value in the recipe that javac writes for a concatenation. */
  private static final String GAP = "\1";

  private static final String FORMAT_SPECIFIER = "%[\\d$]*[dsxc]";

  private final Resources.Store store;
  private final List<String> present;
  private final Set<String> wanted = new TreeSet<>();

  private AppCollector(Resources.Store store, List<String> present) {
    this.store = store;
    this.present = present;
  }

  static AppContents fromJar(Path jar, List<String> includes, Watchdog watchdog) {
    Map<String, byte[]> entries = JarFolder.entriesOf(jar);
    AppCode code = new AppCode(jar, entries);
    Map<String, byte[]> classes = new TreeMap<>(entries);
    classes.keySet().removeIf(name -> !AppCode.isClass(name));
    JarFolder folder = new JarFolder(entries, code.folder());
    List<String> present =
        folder.names().stream().filter(name -> !name.endsWith(".class")).toList();
    AppCollector collector = new AppCollector(folder, present);
    collector.addNamedIn(classes);
    present.stream().filter(name -> name.matches(LICENCE)).forEach(collector::include);
    return collector.collect(code, classes, includes, watchdog);
  }

  static AppContents fromSource(Path source, List<String> includes, Watchdog watchdog) {
    Map<String, byte[]> classes = SourceCompiler.compileForPlayers(source);
    SourceFolder folder = new SourceFolder(source.resolveSibling(""), new FileStamps());
    List<String> present = folder.names();
    if (present.size() >= SourceFolder.MOST_FILES) {
      throw new BadInputException(
          "%s: there are over %s files round it. Give the app a folder of its own."
              .formatted(source, SourceFolder.MOST_FILES));
    }
    AppCollector collector = new AppCollector(folder, present);
    collector.addNamedIn(SourceCompiler.compileWithRecipes(source));
    return collector.collect(new AppCode(source, classes), classes, includes, watchdog);
  }

  private AppContents collect(
      AppCode code, Map<String, byte[]> classes, List<String> includes, Watchdog watchdog) {
    includes.forEach(this::include);
    Map<String, byte[]> files = new TreeMap<>();
    List<String> links = new ArrayList<>();
    long size = classes.values().stream().mapToLong(bytes -> bytes.length).sum();
    for (String name : wanted) {
      // A link may lead out of the app's folder only where the author has asked for it by name.
      if (!store.isWithin("", name)
          && includes.stream().noneMatch(path -> store.isWithin(ResourceNames.plain(path), name))) {
        links.add(name);
        continue;
      }
      byte[] bytes = read(name);
      files.put(name, bytes);
      size += bytes.length;
      if (size > (long) JarFolder.LIMIT_MEGABYTES << 20) {
        throw new BadInputException(
            "with %s, the app passes the limit of %s MB."
                .formatted(name, JarFolder.LIMIT_MEGABYTES));
      }
    }
    long unnamed =
        present.stream().filter(name -> !wanted.contains(name) && !name.matches(NOT_DATA)).count();
    UserProgram program = new UserProgram(code, new Resources(new JarFolder(files, "")), watchdog);
    return new AppContents(
        program, code.mainClass(), code.declaresAbout(), classes, files, unnamed, links);
  }

  private byte[] read(String name) {
    try {
      return store.read(name);
    } catch (IOException e) {
      throw Errors.cannot("read", name, e);
    }
  }

  /** Adds a file, a folder or a glob, relative to the app. */
  private void include(String path) {
    String name = ResourceNames.plain(path);
    String folder = ResourceNames.plain(name + "/");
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
  private void addNamedIn(Map<String, byte[]> classes) {
    classes.forEach(
        (entry, bytes) -> {
          String folder = entry.substring(0, entry.lastIndexOf('/') + 1);
          for (String text : stringsIn(bytes)) {
            addNamedBy(ResourceNames.plain(text));
            // A library asks Class.getResource for the files in its own folder.
            if (store.has(folder + text)) {
              wanted.add(ResourceNames.plain(folder + text));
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
