package brickphone.capture;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.testing.Jar;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Other people's decoders. Pictures come back as {@link Decoded#fingerprint}s. */
public final class ExternalDecoders {
  private ExternalDecoders() {}

  /** Returns what ffprobe says of some entries, such as {@code stream=width,height}. */
  public static String probe(Path file, String entries) {
    return run("ffprobe -v error -of csv=p=0 -show_entries " + entries + " -i", file).strip();
  }

  public static double seconds(Path file) {
    return Double.parseDouble(probe(file, "format=duration"));
  }

  /** Returns each frame as ffmpeg shows it. */
  public static List<Long> ffmpeg(Path gif) throws IOException {
    BufferedImage first = ImageIO.read(gif.toFile());
    int[] argb = new int[first.getWidth() * first.getHeight()];
    List<String> command = new ArrayList<>(List.of("ffmpeg", "-i", gif.toString()));
    command.addAll(
        List.of("-v error -vsync 0 -vf setpts=N/TB -f rawvideo -pix_fmt argb -".split(" ")));
    Process ffmpeg =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    List<Long> frames = new ArrayList<>();
    try (InputStream in = ffmpeg.getInputStream()) {
      byte[] raw = new byte[4 * argb.length];
      while (in.readNBytes(raw, 0, raw.length) > 0) {
        ByteBuffer.wrap(raw).asIntBuffer().get(argb);
        Arrays.setAll(argb, at -> argb[at] >>> 24 == 0 ? 0 : argb[at]);
        frames.add(Decoded.fingerprint(argb));
      }
    }
    assertThat(ffmpeg.onExit().join().exitValue()).isZero();
    return frames;
  }

  /** Returns each frame, laid over the last, from giflib's palette, rectangles and indices. */
  public static List<Long> giflib(Path gif) throws IOException {
    String text = run("giftext -c", gif);
    List<int[]> palette = numbers(text, "\\d+: (\\w\\w)h (\\w\\w)h (\\w\\w)h", 16);
    int[] size = numbers(text, "Screen Size - Width = (\\d+), Height = (\\d+)", 10).get(0);
    String control = "(?s)Transparent Index: (-?\\d+).*?";
    String area = "Left = (\\d+), Top = (\\d+), Width = (\\d+), Height = (\\d+)";
    int[] argb = new int[size[0] * size[1]];
    List<Long> frames = new ArrayList<>();
    try (InputStream in = new ProcessBuilder("giftext", "-r", "" + gif).start().getInputStream()) {
      for (int[] image : numbers(text, control + area, 10)) {
        byte[] indices = in.readNBytes(image[3] * image[4]);
        for (int i = 0; i < indices.length; i++) {
          int[] rgb = palette.get(indices[i] & 0xFF);
          if ((indices[i] & 0xFF) != image[0]) {
            argb[(image[2] + i / image[3]) * size[0] + image[1] + i % image[3]] =
                0xFF000000 | rgb[0] << 16 | rgb[1] << 8 | rgb[2];
          }
        }
        frames.add(Decoded.fingerprint(argb));
      }
    }
    return frames;
  }

  private static List<int[]> numbers(String text, String pattern, int radix) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map(
            found ->
                IntStream.rangeClosed(1, found.groupCount())
                    .map(group -> Integer.parseInt(found.group(group), radix))
                    .toArray())
        .toList();
  }

  private static String run(String words, Path file) {
    List<String> command = new ArrayList<>(List.of(words.split(" ")));
    command.add(file.toString());
    Jar.Result result = Jar.run(new ProcessBuilder(command));
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }
}
