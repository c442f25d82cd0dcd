package brickphone.web.build;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.DefaultResourcesPolicy;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles a class, and all that it uses, to WebAssembly with TeaVM. */
public final class WasmCompiler {
  private static final String RESOURCES = "brickphone.resources";
  private static final String OUTPUT = "phone.wasm";

  /** Tells TeaVM which resources to build in. */
  public static final class Resources extends DefaultResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
      return environment().property(RESOURCES).split("\n", -1);
    }
  }

  private WasmCompiler() {}

  /**
   * Returns the module.
   *
   * @param resources the names of the resources that the code reads
   * @param folder is for working files, and joins the class path
   */
  static byte[] compile(String mainClass, List<String> resources, Path folder) throws IOException {
    // Registered here, since the desktop's jar is built from the same resources.
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(ResourcesPolicy.class.getName()), Resources.class.getName());
    Files.writeString(
        services.resolve(SubstitutionPolicy.class.getName()), JdkPatches.class.getName());

    List<File> classPath = new ArrayList<>(List.of(folder.toFile()));
    Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .forEach(entry -> classPath.add(new File(entry)));
    TeaVMTool tool = new TeaVMTool();
    tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
    tool.setMainClass(mainClass);
    tool.setClassPath(classPath);
    tool.setTargetDirectory(folder.toFile());
    tool.setTargetFileName(OUTPUT);
    tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    tool.setStrict(true);
    tool.setObfuscated(true);
    tool.getTransformers().add(JdkPatches.class.getName());
    tool.getProperties().setProperty(RESOURCES, String.join("\n", resources));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      tool.setClassLoader(loader);
      tool.generate();
    } catch (TeaVMToolException e) {
      throw new IOException(e);
    }
    if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
      TeaVMProblemRenderer.describeProblems(
          tool.getDependencyInfo().getCallGraph(),
          tool.getProblemProvider(),
          new ConsoleTeaVMToolLog(false));
      throw new IOException("The page uses a part of the JDK that TeaVM lacks. See docs/web.md.");
    }
    return Files.readAllBytes(folder.resolve(OUTPUT));
  }
}
