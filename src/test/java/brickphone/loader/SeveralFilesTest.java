package brickphone.loader;

import static brickphone.loader.Outcomes.errorOf;
import static brickphone.loader.Outcomes.play;
import static brickphone.testing.UserApps.jar;
import static brickphone.testing.UserApps.save;
import static brickphone.testing.UserApps.source;
import static brickphone.testing.UserApps.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeveralFilesTest {
  @TempDir Path folder;

  private static String scoring(String score) {
    return "public void start(Phone p) { p.score(" + score + "); }";
  }

  private static String constant(String name, int value) {
    return "public class " + name + " { public static int n = " + value + "; }";
  }

  private static int scoreOf(Path app) {
    return play(AppFile.at(app).load(), "").score();
  }

  @Test
  void compilesTheNeighboursThatItUsesAndNoOthers() {
    write(folder.resolve("Hero.java"), constant("Hero", 1));
    write(folder.resolve("world/Map.java"), "package world;" + constant("Map", 20));
    write(folder.resolve("Things.java"), "class Coin { static int n = 300; }\nclass Door {}");
    write(folder.resolve("Things copy.java"), "class Coin { static int n = 900; }");
    write(folder.resolve("Broken.java"), "class Broken { int; ");
    write(folder.resolve("module-info.java"), "module {");
    write(folder.resolve("package-info.java"), "package");
    write(folder.resolve("Huge.java"), " ".repeat(2 << 20));
    save(folder, "Other", "");

    assertThat(scoreOf(save(folder, "Game", scoring("Hero.n + world.Map.n + Coin.n"))))
        .isEqualTo(321);
  }

  @Test
  void findsPackagesAboveAndBelowItsOwn() {
    write(folder.resolve("my/game/Hero.java"), "package my.game;" + constant("Hero", 1));
    write(folder.resolve("my/game/art/Ink.java"), "package my.game.art;" + constant("Ink", 20));
    write(folder.resolve("lib/Dice.java"), "package lib;" + constant("Dice", 300));
    String game = source("Game", scoring("Hero.n + my.game.art.Ink.n + lib.Dice.n"));
    Path main = write(folder.resolve("my/game/Game.java"), "/* A */ // B\npackage my.game;" + game);

    assertThat(scoreOf(main)).isEqualTo(321);
    assertThat(scoreOf(folder)).isEqualTo(321);
  }

  @Test
  void aPackageNeedNotHaveItsFolders() {
    write(folder.resolve("Hero.java"), "package my.game;" + constant("Hero", 7));
    String game = "package my.game;" + source("Game", scoring("Hero.n"));

    assertThat(scoreOf(write(folder.resolve("Game.java"), game))).isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"class Screen {}", "not Java"})
  void anAppOfOneFileIgnoresANeighbourThatHidesAnImport(String text) {
    write(folder.resolve("Screen.java"), text);

    assertThat(scoreOf(save(folder, "Game", scoring("4")))).isEqualTo(4);
  }

  @Test
  void anErrorNamesTheFileThatItIsIn() {
    Path hero = write(folder.resolve("Hero.java"), "class Hero {\n  Sprite art;\n}");
    Path game = save(folder, "Game", "static Hero hero = new Hero();");

    AppLoadException error = errorOf(game);
    assertThat(error.fileName() + ":" + error.line()).isEqualTo("Hero.java:2");
    assertThat(error.getMessage())
        .startsWith(hero + ":2: cannot find class Sprite")
        .contains("  Sprite art;\n  ^", "import brickphone.api.*;");

    write(hero, "class Hero {\n\n  int n = 1 / 0;\n}");
    error = errorOf(game);
    assertThat(error.fileName() + ":" + error.line()).isEqualTo("Hero.java:3");

    write(hero, " ".repeat(2 << 20));
    assertThat(errorOf(game)).hasMessageContainingAll("Hero.java", "limit of 1 MB");
  }

  @Test
  void aFolderAmongTheAppsIsOneAppUnlessItHoldsOnlyPictures() throws IOException {
    save(folder.resolve("maze"), "Game", scoring("Maze.n"));
    write(folder.resolve("maze/Maze.java"), constant("Maze", 5));
    write(folder.resolve("art/wall.png"), "");

    assertThat(AppFile.in(folder)).map(app -> scoreOf(app.path())).containsExactly(5);
  }

  @Test
  void ofSeveralAppsAFolderIsTheOneThatItIsNamedAfter() {
    Path game = folder.resolve("moon-base");
    save(game, "Editor", scoring("1"));
    save(game, "Old", scoring("2"));
    assertThat(errorOf(game)).hasMessageContaining("several apps in it: Editor.java, Old.java");

    save(game, "MoonBase", scoring("3"));
    assertThat(scoreOf(game)).isEqualTo(3);
  }

  @Test
  void resourcesAreTheSameFromSourceAsFromAJar(@TempDir Path contents) throws IOException {
    String members =
        "int n(String name) { return new java.util.Scanner(getClass().getResourceAsStream(name))"
            + ".nextInt(); }"
            + scoring("n(\"n.txt\") + n(\"/games/n.txt\") + p.picture(\"./a.png\").width()");
    Path source = write(folder.resolve("Maze.java"), "package games;" + source("Maze", members));
    for (Path beside : new Path[] {folder, contents.resolve("games")}) {
      write(beside.resolve("n.txt"), "100");
      ResourcesTest.savePng(beside.resolve("a.png"), 3);
    }

    assertThat(scoreOf(source)).isEqualTo(203);
    assertThat(scoreOf(jar(folder.resolve("maze.jar"), contents, source))).isEqualTo(203);
  }
}
