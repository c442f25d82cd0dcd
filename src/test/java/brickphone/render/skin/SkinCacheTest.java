package brickphone.render.skin;

import static brickphone.render.skin.TestSkins.same;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.Key;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.phone.PhonePainter;
import brickphone.render.phone.SkinImage;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkinCacheTest {
  @TempDir Path folder;

  private final Skin skin = TestSkins.of(TestSkins.example());

  private SkinImage cached(int height) {
    return new SkinCache(folder, 1_500_000).image(skin, Cover.ORIGINAL, height);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  /** Paints the classic phone from a cache, as a launch does. */
  public static final class Launch implements Function<Path, int[]> {
    @Override
    public int[] apply(Path home) {
      Skin classic = new Skins(home).find("classic");
      SkinCache cache = SkinCache.in(home);
      int height = cache.measurement(classic).geometry().heightForScale(LcdStyle.LCD, 2);
      SkinImage image = cache.image(classic, Cover.parse("lagoon"), height);
      PhonePainter phone = PhonePainter.of(image, LcdStyle.LCD, 0);
      phone.paint(0, new Scene(Frame.BLANK, Set.of(Key.FIVE), true));
      return phone.pixels();
    }
  }

  @Test
  void aSecondLaunchPaintsTheSameWithoutJsvg() throws Exception {
    URL[] ours = {locationOf(Skin.class), locationOf(Launch.class)};
    try (URLClassLoader bare = new URLClassLoader(ours, ClassLoader.getPlatformClassLoader())) {
      @SuppressWarnings("unchecked")
      Function<Path, int[]> launch =
          (Function<Path, int[]>)
              bare.loadClass(Launch.class.getName()).getConstructor().newInstance();
      assertThatThrownBy(() -> launch.apply(folder)).isInstanceOf(NoClassDefFoundError.class);
      int[] first = new Launch().apply(folder);
      assertThat(Arrays.mismatch(launch.apply(folder), first)).isEqualTo(-1);
    }
  }

  private static URL locationOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  @Test
  void anotherSkinCoverOrSizeIsDrawnAnew() {
    SkinCache cache = SkinCache.in(folder);
    Skin edited = TestSkins.of(TestSkins.example().replace("#365", "#356"));
    for (Skin each : List.of(skin, edited)) {
      for (Cover cover : List.of(Cover.ORIGINAL, Cover.parse("black"), Cover.parse("white"))) {
        for (int height : new int[] {200, 201}) {
          assertThat(same(cache.image(each, cover, height), each.rasterise(cover, height)))
              .isTrue();
        }
      }
    }
  }

  @Test
  void aDamagedFileIsReplaced() throws IOException {
    SkinImage image = cached(200);
    Path file = files().get(0);
    byte[] whole = Files.readAllBytes(file);
    List<byte[]> damaged =
        new ArrayList<>(
            List.of(new byte[0], new byte[whole.length], Arrays.copyOf(whole, whole.length - 1)));
    for (int at : new int[] {0, 3, 12, whole.length / 2, whole.length - 1}) {
      byte[] altered = whole.clone();
      altered[at] ^= 0x40;
      damaged.add(altered);
    }
    for (byte[] bytes : damaged) {
      Files.write(file, bytes);
      assertThat(same(cached(200), image)).isTrue();
      assertThat(Arrays.mismatch(Files.readAllBytes(file), whole)).isEqualTo(-1);
    }
  }

  @Test
  void aCacheThatCannotBeWrittenIsHarmless() throws IOException {
    SkinCache cache = SkinCache.in(Files.writeString(folder.resolve("cache"), "in the way"));
    assertThat(cache.measurement(skin).geometry().widthAt(300)).isEqualTo(200);
    assertThat(cache.image(skin, Cover.ORIGINAL, 300).width()).isEqualTo(200);
  }

  @Test
  void dropsWhatWasUsedLongestAgo() throws IOException {
    cached(300);
    cached(301);
    for (Path file : files()) {
      Files.setLastModifiedTime(
          file, FileTime.fromMillis(file.toString().endsWith("300") ? 0 : 9000));
    }
    cached(300);
    cached(302);
    assertThat(files().stream().map(file -> file.toString().replaceAll(".*-", "")))
        .containsExactlyInAnyOrder("300", "302");
  }
}
