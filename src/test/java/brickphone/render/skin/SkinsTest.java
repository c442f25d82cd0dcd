package brickphone.render.skin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.render.phone.SkinImage;
import brickphone.text.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkinsTest {
  private Path folder;
  private Skins skins;

  @BeforeEach
  void makeFolder(@TempDir Path home) throws IOException {
    folder = Files.createDirectory(home.resolve("skins #1 100%"));
    skins = new Skins(folder);
  }

  @Test
  void everyFileInTheProjectsFolderIsBuiltIn() {
    assertThat(new Skins(folder.resolve("absent")).names().stream().map(name -> name + ".svg"))
        .containsExactlyInAnyOrder(new File("skins").list());
  }

  @Test
  void listsTheUsersSkinsAfterTheBuiltInOnes() throws IOException {
    for (String name : List.of("Zebra.SVG", "bee.svg", "._bee.svg", "notes.txt", "classic.svg")) {
      Files.writeString(folder.resolve(name), "");
    }
    assertThat(skins.names())
        .containsExactly("classic", "slim", "aerial", "compact", "bee", "zebra");
  }

  @Test
  void findsAUsersSkinByNameOrPath() throws IOException {
    Path file = Files.writeString(folder.resolve("Mine.svg"), TestSkins.example());
    for (String text : List.of("mine", "MINE", "Mine.svg", file.toString())) {
      assertThat(skins.find(text).name()).isEqualTo("mine");
      assertThat(skins.find(text).svg()).isEqualTo(Files.readAllBytes(file));
    }
  }

  @Test
  void aUsersSkinTakesThePlaceOfABuiltInOne() throws IOException {
    assertThat(skins.find("Classic").geometry().widthAt(840)).isEqualTo(480);
    Files.writeString(folder.resolve("classic.svg"), TestSkins.example());
    assertThat(skins.find("classic").svg()).asString().isEqualTo(TestSkins.example());
  }

  @Test
  void worksInAFolderOfOtherScriptsOrSaysThatTheLocaleCannot() throws IOException {
    String name = "Jeux é 蛇 #1 100%";
    Path games;
    try {
      games = Files.createDirectory(folder.resolve(name));
    } catch (InvalidPathException e) {
      assertThatThrownBy(() -> skins.find(name + "/mine.svg"))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("can't spell");
      return;
    }
    Path file = Files.writeString(games.resolve("蛇.svg"), TestSkins.example());
    assertThat(new Skins(games).names()).contains("蛇");
    SkinImage image = SkinCache.in(games).image(skins.find(file.toString()), Cover.ORIGINAL, 300);
    assertThat(image.width()).isEqualTo(200);
    assertThat(games.resolve("skin-images")).isNotEmptyDirectory();
  }

  @Test
  void anUnknownNameGetsTheChoices() {
    assertThatThrownBy(() -> skins.find("banana"))
        .isInstanceOf(BadInputException.class)
        .hasMessage("unknown skin \"banana\". Use one of: classic, slim, aerial, compact.");
    assertThatThrownBy(() -> skins.find("clasic")).hasMessageEndingWith("mean \"classic\"?");
  }

  @Test
  void aMissingFileOrAFolderGetsAPlainMessage() {
    assertThatThrownBy(() -> skins.find("gone.svg"))
        .isInstanceOf(BadInputException.class)
        .hasMessage("can't read gone.svg: there is no such file or folder");
    assertThatThrownBy(() -> skins.find(folder.toString()))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("can't read " + folder);
  }

  @Test
  void refusesAnOversizedFile() throws IOException {
    Files.write(folder.resolve("big.svg"), new byte[(8 << 20) + 1]);
    assertThatThrownBy(() -> skins.find("big"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("8 MB at most");
  }
}
