package brickphone;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.io.InputFiles;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the code to docs/architecture.md. */
class ArchitectureTest {
  /**
   * A row of the table of packages. Packages below it that have no row of their own belong to it.
   */
  private record Row(boolean portable, Set<String> uses) {}

  /** Any package may use these, so the table leaves them out. */
  private static final Set<String> BASE = Set.of("text", "api", "core");

  /** Primitives, and the JDK less its files, threads, clocks, chance, network and AWT. */
  private static final String PORTABLE_JDK =
      "(?!.*\\.(Thread|Process\\w*|Runtime|Clock|Instant|Timer|\\w*Random\\w*|File\\w*)$)"
          + "(\\[.*|[a-z]+|org\\.jspecify.*|java\\.util\\.concurrent\\.(ConcurrentHashMap|TimeUnit)"
          + "|java\\.net\\.URLDecoder"
          + "|org\\.apache\\.commons\\.io\\.(ByteOrderMark|input\\.BOMInputStream)"
          + "|java\\.(lang|io|math|text|time|nio|nio\\.charset|util(\\.(function|regex|stream|zip))?)\\.[^.]+)";

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("brickphone");

  private static final Map<String, Row> TABLE = readTable();

  private static final DescribedPredicate<JavaClass> PORTABLE =
      describe("are portable", type -> isOurs(type) && TABLE.get(row(type)).portable());

  private static Map<String, Row> readTable() {
    Map<String, Row> table = new TreeMap<>();
    for (String line : InputFiles.readText(Path.of("docs/architecture.md"), 1).split("\n", -1)) {
      String[] cells = line.split("\\|", -1);
      if (line.matches("\\| `[a-z.]+` \\|.*\\| (yes|no) \\|.*")) {
        table.put(
            names(cells[1]).iterator().next(), new Row(cells[3].contains("yes"), names(cells[4])));
      }
    }
    return table;
  }

  /** The table must name exactly the packages there are, and what each one uses. */
  @Test
  void theArrowsAreThoseOfTheTable() {
    Map<String, Set<String>> actual = new TreeMap<>();
    for (JavaClass type : CLASSES) {
      Set<String> uses = actual.computeIfAbsent(row(type), unused -> new TreeSet<>());
      type.getDirectDependenciesFromSelf().stream()
          .map(dependency -> dependency.getTargetClass().getBaseComponentType())
          .filter(ArchitectureTest::isOurs)
          .map(ArchitectureTest::row)
          .filter(used -> !used.equals(row(type)) && !BASE.contains(used))
          .forEach(uses::add);
    }
    actual.get("cli").clear(); // It may use all.
    Map<String, Set<String>> documented = new TreeMap<>();
    TABLE.forEach((name, row) -> documented.put(name, row.uses()));
    if (!actual.containsKey("web")) {
      documented.keySet().removeIf(name -> name.startsWith("web")); // -Dquick leaves them out.
    }
    assertThat(actual).isEqualTo(documented);
  }

  @Test
  void noPackageIsAHeap() {
    Map<String, Long> files =
        CLASSES.stream()
            .filter(type -> type.isTopLevelClass() && !type.getPackageName().contains(".apps."))
            .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
    assertThat(files).allSatisfy((name, count) -> assertThat(count).as(name).isLessThan(24));
  }

  private static boolean isOurs(JavaClass type) {
    return type.getPackageName().startsWith("brickphone.");
  }

  private static String row(JavaClass type) {
    String name = type.getPackageName().substring("brickphone.".length());
    while (!TABLE.containsKey(name) && name.contains(".")) {
      name = name.substring(0, name.lastIndexOf('.'));
    }
    return name;
  }

  private static Set<String> names(String cell) {
    return Pattern.compile("`([a-z.]+)`")
        .matcher(cell)
        .results()
        .map(name -> name.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Test
  void arrowsAreOneWay() {
    slices().matching("brickphone.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void appsDoNotKnowEachOther() {
    slices().matching("brickphone.apps.(*)..").should().notDependOnEachOther().check(CLASSES);
  }

  @Test
  void noThreadsFilesChanceOrAwt() {
    noClasses()
        .that(PORTABLE)
        .should()
        .dependOnClassesThat(
            describe(
                "are not portable",
                type ->
                    isOurs(type) ? !PORTABLE.test(type) : !type.getName().matches(PORTABLE_JDK)))
        .check(CLASSES);
  }

  @Test
  void onlyWorkersMakesThreads() {
    noClasses()
        .that()
        .haveNameNotMatching("brickphone\\.(io\\.Workers|loader\\.guard\\.Watchdog.*)")
        .should()
        .callCodeUnitWhere(
            describe(
                "it makes a thread",
                call ->
                    call.getTarget()
                        .getFullName()
                        .matches(
                            "java\\.(lang\\.Thread\\.<init>|util\\.concurrent\\.Executors\\.).*")))
        .check(CLASSES);
  }

  @Test
  void noWallClockOrLooseMaths() {
    noClasses()
        .that(PORTABLE)
        .should()
        .callMethodWhere(
            describe(
                "the result differs between runs or JDKs",
                call ->
                    call.getTarget()
                        .getFullName()
                        .matches(
                            "java\\.(lang\\.System\\.(nanoTime|currentTimeMillis)|time\\.\\w+\\.now|lang\\.Math\\.(random|pow|exp|log|sin|cos))\\(.*")))
        .check(CLASSES);
  }

  @Test
  void onlyTheDesktopHasDevices() {
    noClasses()
        .that()
        .resideOutsideOfPackage("brickphone.desktop..")
        .and()
        .haveNameNotMatching("brickphone\\.(cli\\.Main|store\\.WindowsFolders.*)")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "com.sun.jna..", "javax.sound..", "javax.swing..", "java.awt.event..")
                .or(JavaClass.Predicates.assignableTo(java.awt.Component.class)))
        .check(CLASSES);
  }
}
