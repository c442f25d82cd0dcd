package brickphone;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Holds the code to docs/architecture.md. */
@AnalyzeClasses(packages = "brickphone", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
  private static final String[] DETERMINISTIC = {
    "brickphone.api..", "brickphone.apps..", "brickphone.core..", "brickphone.shell.."
  };

  /** The table of packages must name exactly the packages there are, and what each one uses. */
  @ArchTest
  static void theArrowsAreThoseOfTheTable(JavaClasses classes) throws IOException {
    Map<String, Set<String>> documented = new TreeMap<>();
    for (String line : Files.readAllLines(Path.of("docs/architecture.md"))) {
      if (line.matches("\\| `\\w+` \\|.*")) {
        String[] cells = line.split("\\|", -1);
        documented.put(names(cells[1]).iterator().next(), names(cells[3]));
      }
    }
    Map<String, Set<String>> actual = new TreeMap<>();
    for (JavaClass type : classes) {
      Set<String> uses = actual.computeIfAbsent(part(type), unused -> new TreeSet<>());
      type.getDirectDependenciesFromSelf().stream()
          .map(dependency -> dependency.getTargetClass().getBaseComponentType())
          .filter(target -> target.getPackageName().startsWith("brickphone."))
          .map(ArchitectureTest::part)
          .filter(used -> !used.equals(part(type)))
          .forEach(uses::add);
    }
    actual.get("cli").clear(); // It may use all.
    assertThat(actual).isEqualTo(documented);
  }

  private static String part(JavaClass type) {
    return type.getPackageName().split("\\.", -1)[1];
  }

  private static Set<String> names(String cell) {
    return Pattern.compile("`(\\w+)`")
        .matcher(cell)
        .results()
        .map(name -> name.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @ArchTest
  static final ArchRule ARROWS_ARE_ONE_WAY =
      slices().matching("brickphone.(*)..").should().beFreeOfCycles();

  @ArchTest
  static final ArchRule APPS_DO_NOT_KNOW_EACH_OTHER =
      slices().matching("brickphone.apps.(*)..").should().notDependOnEachOther();

  @ArchTest
  static final ArchRule NO_THREADS_FILES_CHANCE_OR_AWT =
      noClasses()
          .that()
          .resideInAnyPackage(DETERMINISTIC)
          .should()
          .dependOnClassesThat(
              resideInAnyPackage("java.awt..", "javax..", "java.nio.file..")
                  .or(
                      describe(
                          "threads, clocks or chance",
                          type ->
                              type.getName()
                                  .matches(
                                      ".*\\.(Thread|Executors|Clock|Instant|\\w*Random|File)"))));

  @ArchTest
  static final ArchRule NO_WALL_CLOCK_OR_LOOSE_MATHS =
      noClasses()
          .that()
          .resideInAnyPackage(DETERMINISTIC)
          .should()
          .callMethodWhere(
              describe(
                  "the result differs between runs or JDKs",
                  call ->
                      call.getTarget()
                          .getFullName()
                          .matches(
                              "java\\.(lang\\.System\\.(nanoTime|currentTimeMillis)|time\\.\\w+\\.now|lang\\.Math\\.(random|pow|exp|log|sin|cos))\\(.*")));

  @ArchTest
  static final ArchRule ONLY_THE_DESKTOP_HAS_DEVICES =
      noClasses()
          .that()
          .resideOutsideOfPackage("brickphone.desktop..")
          .should()
          .dependOnClassesThat(
              resideInAnyPackage(
                      "com.sun.jna..", "javax.sound..", "javax.swing..", "java.awt.event..")
                  .or(JavaClass.Predicates.assignableTo(java.awt.Component.class)));
}
