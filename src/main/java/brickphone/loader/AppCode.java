package brickphone.loader;

import brickphone.api.App;
import brickphone.loader.guard.LoopGuard;
import brickphone.loader.guard.LoopGuardInjector;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An app's class files, and which of them is the app. */
final class AppCode {
  /** The entry in which a packed jar names its app's class. */
  static final String MAIN_CLASS = "META-INF/main-class";

  private static final String CLASS = ".class";

  private final Path file;
  private final Map<String, byte[]> entries;
  private final Map<String, byte[]> guarded = new ConcurrentHashMap<>();
  private final String appClass;

  /** Finds the app without running any of its code, or throws an {@link AppLoadException}. */
  AppCode(Path file, Map<String, byte[]> entries) {
    this.file = file;
    this.entries = entries;
    byte[] named = entries.get(MAIN_CLASS);
    this.appClass = named == null ? findApp() : new String(named, StandardCharsets.UTF_8);
  }

  static String entryOf(String className) {
    return className.replace('.', '/') + CLASS;
  }

  /** Leaves out module-info.class, and the classes for other Javas in META-INF. */
  static boolean isClass(String entry) {
    return entry.endsWith(CLASS) && !entry.contains("-");
  }

  /** Returns the folder of the app's class in a jar: "", or a name that ends in a slash. */
  String folder() {
    return folderOf(appClass);
  }

  static String folderOf(String className) {
    return className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/');
  }

  String mainClass() {
    return appClass;
  }

  /** Loads the classes afresh, so that static fields start again, and runs the constructor. */
  App instantiate(Resources resources) throws Throwable {
    Constructor<?> constructor = new Loader(resources).loadClass(appClass).getDeclaredConstructor();
    constructor.setAccessible(true);
    try {
      return (App) constructor.newInstance();
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      throw Objects.requireNonNullElse(e.getCause(), e);
    }
  }

  /** Returns whether the app has an {@code about()} of its own. */
  boolean declaresAbout() {
    try {
      return inspector().loadClass(appClass).getMethod("about").getDeclaringClass() != App.class;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(appClass + " was found to be an app", e);
    }
  }

  /** Returns a loader for classes that are only looked at, and so need no files. */
  private Loader inspector() {
    return new Loader(new Resources(new JarFolder(Map.of(), "")));
  }

  private String findApp() {
    List<Class<?>> apps = new ArrayList<>();
    LinkageError unloadable = null;
    Loader loader = inspector();
    for (String entry : new TreeSet<>(entries.keySet())) {
      if (isClass(entry)) {
        try {
          String name = entry.substring(0, entry.length() - CLASS.length()).replace('/', '.');
          Class<?> type = loader.loadClass(name);
          if (App.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
            apps.add(type);
          }
        } catch (LinkageError e) {
          unloadable = unloadable == null ? e : unloadable;
        } catch (ClassNotFoundException | SecurityException e) {
          // Not a class that an app could use either.
        }
      }
    }
    if (apps.isEmpty()) {
      throw noApp(unloadable);
    }
    return checkConstructor(choose(apps)).getName();
  }

  private AppLoadException noApp(@Nullable LinkageError unloadable) {
    if (unloadable instanceof UnsupportedClassVersionError) {
      return AppLoadException.of(
          file,
          "needs a newer Java",
          "this was built for a newer Java. Use that Java, or build it with javac --release 17.");
    }
    String why = unloadable == null ? "" : "\nOne of its classes can't be loaded: " + unloadable;
    return AppLoadException.of(
        file, "no app in it", "there is no app in it. One class must implement App." + why);
  }

  /** An app may well have inner classes that are apps too, such as its title page. */
  private Class<?> choose(List<Class<?>> apps) {
    List<Class<?>> outer = apps.stream().filter(app -> !app.getName().contains("$")).toList();
    List<Class<?>> candidates = outer.isEmpty() ? apps : outer;
    String stem = String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
    List<Class<?>> named =
        candidates.stream().filter(app -> app.getSimpleName().equalsIgnoreCase(stem)).toList();
    if (candidates.size() == 1 || named.size() == 1) {
      return (named.isEmpty() ? candidates : named).get(0);
    }
    String names = candidates.stream().map(Class::getName).collect(Collectors.joining(", "));
    throw AppLoadException.of(
        file,
        "several apps in it",
        "there are several apps in it: " + names + ". Name the file after the one to play.");
  }

  private Class<?> checkConstructor(Class<?> app) {
    try {
      return app.getDeclaredConstructor().getDeclaringClass();
    } catch (NoSuchMethodException e) {
      throw AppLoadException.of(
          file,
          "needs a plain constructor",
          app.getName() + " needs a constructor with no parameters, and no outer instance.");
    } catch (LinkageError e) {
      throw noApp(e);
    }
  }

  /** Sees the JDK, the API and the app's own classes, and none of the rest of Brickphone. */
  private final class Loader extends ClassLoader {
    private final Resources resources;

    Loader(Resources resources) {
      super(ClassLoader.getPlatformClassLoader());
      this.resources = resources;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith(App.class.getPackageName() + ".")
          || name.equals(LoopGuard.class.getName())) {
        return App.class.getClassLoader().loadClass(name);
      }
      byte[] original = entries.get(entryOf(name));
      if (original == null) {
        throw new ClassNotFoundException(name + " (an app sees only the JDK and brickphone.api)");
      }
      byte[] bytes = guarded.computeIfAbsent(name, unused -> LoopGuardInjector.inject(original));
      return defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
      byte[] bytes = entries.get(name);
      if (bytes == null) {
        bytes =
            resources.find(name.startsWith(folder()) ? name.substring(folder().length()) : name);
      }
      return bytes == null ? null : new ByteArrayInputStream(bytes);
    }
  }
}
