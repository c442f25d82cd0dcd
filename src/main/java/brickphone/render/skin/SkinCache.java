package brickphone.render.skin;

import brickphone.io.AtomicFile;
import brickphone.render.phone.SkinImage;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Keeps drawn skins on disk, so that a launch needs no SVG renderer and no image decoder. A cache
 * that is damaged or can't be written only costs time.
 */
record SkinCache(Path folder, long maxBytes) {
  /** Raise this whenever the same skin would be drawn or stored differently. */
  private static final int VERSION = 6;

  private static final String MEASUREMENT = "proportions";
  private static final long MAX_BYTES = 96L << 20;

  /** What even the smallest file counts as, which bounds their number too. */
  private static final long LEAST_BYTES = 64 << 10;

  /** Returns a cache in its own folder within this one. Neither need exist. */
  static SkinCache in(Path cacheFolder) {
    return new SkinCache(cacheFolder.resolve("skin-images"), MAX_BYTES);
  }

  /** As {@link Skin#measurement}. */
  Measurement measurement(Skin skin) {
    Path file = file(skin, MEASUREMENT);
    List<int[]> kept = read(file);
    if (!kept.isEmpty()) {
      return Measurement.fromInts(kept);
    }
    Measurement measurement = skin.measurement();
    write(file, measurement.toInts());
    return measurement;
  }

  boolean hasMeasured(Skin skin) {
    return !read(file(skin, MEASUREMENT)).isEmpty();
  }

  /** Returns a picture only if it is in the cache. */
  Optional<SkinImage> kept(Skin skin, Cover cover, int height) {
    List<int[]> kept = read(file(skin, cover, height));
    return kept.isEmpty() ? Optional.empty() : Optional.of(SkinImage.fromInts(kept.iterator()));
  }

  /** As {@link Skin#rasterise}. */
  SkinImage image(Skin skin, Cover cover, int height) {
    Optional<SkinImage> kept = kept(skin, cover, height);
    if (kept.isPresent()) {
      return kept.get();
    }
    SkinImage image = skin.rasterise(cover, height);
    write(file(skin, cover, height), image.toInts());
    return image;
  }

  private Path file(Skin skin, Cover cover, int height) {
    return file(skin, Integer.toHexString(cover.colour().orElse(-1)) + "-" + height);
  }

  private Path file(Skin skin, String variant) {
    return folder.resolve("v" + VERSION + "-" + skin.fingerprint() + "-" + variant);
  }

  /** Returns no arrays if the file is missing or damaged. */
  private static List<int[]> read(Path file) {
    // The time only decides what is dropped first.
    file.toFile().setLastModified(System.currentTimeMillis());
    try (InputStream in = new FileInputStream(file.toFile())) {
      return IntFile.read(in, in.available());
    } catch (IOException e) {
      return List.of();
    }
  }

  private void write(Path file, List<int[]> arrays) {
    try {
      Files.createDirectories(folder);
      AtomicFile.write(
          file,
          temporary -> {
            try (OutputStream out = Files.newOutputStream(temporary)) {
              IntFile.write(out, arrays);
            }
          });
      dropLeastUsed();
    } catch (IOException e) {
      // The next launch draws the skin again.
    }
  }

  private void dropLeastUsed() throws IOException {
    Map<File, Long> used = new HashMap<>();
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      used.put(file, file.lastModified());
    }
    List<File> latestFirst = new ArrayList<>(used.keySet());
    latestFirst.sort(Comparator.comparing(used::get, Comparator.reverseOrder()));
    long bytes = 0;
    for (File file : latestFirst) {
      bytes += Math.max(LEAST_BYTES, file.length());
      if (bytes > maxBytes) {
        Files.deleteIfExists(file.toPath());
      }
    }
  }
}
