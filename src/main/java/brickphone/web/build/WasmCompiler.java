package brickphone.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.io.InputFiles;
import brickphone.text.BadInputException;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.teavm.diagnostics.Problem;
import org.teavm.extension.spi.resources.DefaultResourcesPolicy;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.teavm.vm.TeaVMPhase;
import org.teavm.vm.TeaVMProgressFeedback;
import org.teavm.vm.TeaVMProgressListener;

/** Compiles a class, and all that it uses, to WebAssembly with TeaVM. */
public final class WasmCompiler {
  private static final String RESOURCES = "brickphone.resources";

  /** Tells TeaVM which resources to build in. */
  public static final class Resources extends DefaultResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
      return environment().property(RESOURCES).split("\n", -1);
    }
  }

  private WasmCompiler() {}

  /**
   * Returns the module, or throws a {@link BadInputException} that names each call that TeaVM
   * lacks.
   *
   * @param files classes and resources by their names in a jar, which come before the class path's
   * @param isOwn tells by a class's name whether an error should point into it
   * @param progress hears the part done, up to 1
   */
  public static byte[] compile(
      Class<?> main, Map<String, byte[]> files, Predicate<String> isOwn, DoubleConsumer progress)
      throws IOException {
    Path folder = Files.createTempDirectory("brickphone-page");
    folder.toFile().deleteOnExit();
    Path jar = folder.resolve("input.jar");
    Path module = folder.resolve("phone.wasm");
    jar.toFile().deleteOnExit();
    module.toFile().deleteOnExit();
    writeJar(jar, files);

    List<File> classPath = new ArrayList<>(List.of(jar.toFile()));
    Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .forEach(entry -> classPath.add(new File(entry)));
    List<String> resources = new ArrayList<>(ownResources());
    files.keySet().stream().filter(name -> !name.endsWith(".class")).forEach(resources::add);

    TeaVMTool tool = new TeaVMTool();
    tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
    tool.setMainClass(main.getName());
    tool.setClassPath(classPath);
    tool.setTargetDirectory(folder.toFile());
    tool.setTargetFileName(module.toFile().getName());
    tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    tool.setStrict(true);
    tool.setObfuscated(true);
    tool.setProgressListener(new Phases(progress));
    tool.getTransformers().add(JdkPatches.class.getName());
    tool.getProperties().setProperty(RESOURCES, String.join("\n", resources));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      tool.setClassLoader(loader);
      tool.generate();
    } catch (TeaVMToolException e) {
      throw new IOException(e);
    }
    List<Problem> problems = tool.getProblemProvider().getSevereProblems();
    if (!problems.isEmpty()) {
      throw new BadInputException(
          "a page has only part of the JDK. Use other calls, or pack a .jar.\n"
              + MissingCalls.describe(problems, tool.getDependencyInfo().getCallGraph(), isOwn));
    }
    return Files.readAllBytes(module);
  }

  /** Registers the services here, since the desktop's jar is built from the same resources. */
  private static void writeJar(Path jar, Map<String, byte[]> files) throws IOException {
    Map<String, byte[]> entries = new TreeMap<>(files);
    Map.of(ResourcesPolicy.class, Resources.class, SubstitutionPolicy.class, JdkPatches.class)
        .forEach(
            (service, provider) ->
                entries.put(
                    "META-INF/services/" + service.getName(), provider.getName().getBytes(UTF_8)));
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
  }

  /** Returns the names of the phone's fonts and word lists. */
  private static List<String> ownResources() throws IOException {
    Path home = InputFiles.ownJar();
    if (Files.isDirectory(home)) {
      return textFiles(home);
    }
    try (FileSystem jar = FileSystems.newFileSystem(home)) {
      return textFiles(jar.getPath("/"));
    }
  }

  private static List<String> textFiles(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve("brickphone"))) {
      return files
          .map(file -> root.relativize(file).toString().replace('\\', '/'))
          .filter(name -> name.matches("brickphone/(?!cli/).*\\.txt"))
          .sorted()
          .toList();
    }
  }

  /** Turns TeaVM's two phases into one fraction. */
  private static final class Phases implements TeaVMProgressListener {
    /** The first phase counts the classes that it has found, and can't know their number. */
    private static final int USUAL_CLASSES = 1500;

    private final DoubleConsumer progress;
    private double start;
    private int steps = 1;

    Phases(DoubleConsumer progress) {
      this.progress = progress;
    }

    @Override
    public TeaVMProgressFeedback phaseStarted(TeaVMPhase phase, int count) {
      boolean first = phase == TeaVMPhase.DEPENDENCY_ANALYSIS;
      start = first ? 0 : 0.5;
      // For WebAssembly, the second phase ends at about half of the count that it announces.
      steps = first ? USUAL_CLASSES : count / 2;
      return progressReached(0);
    }

    @Override
    public TeaVMProgressFeedback progressReached(int step) {
      progress.accept(start + 0.5 * Math.min(1, step / (double) steps));
      return TeaVMProgressFeedback.CONTINUE;
    }
  }
}
