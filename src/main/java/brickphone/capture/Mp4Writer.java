package brickphone.capture;

import brickphone.capture.style.Framing;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Has ffmpeg make an H.264 video with sound, from a GIF and a WAV in a temporary folder. */
final class Mp4Writer {
  /** The share of the work that making the GIF is. */
  private static final double GIF_SHARE = 0.2;

  private static final int SOUND_BITS_A_SECOND = 72_000;

  private static final String OUTPUT_OPTIONS =
      "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"
          + " -movflags +faststart -f mp4";

  private Mp4Writer() {}

  /** Fills a file that exists, and returns the video's length in milliseconds. */
  static long write(Path file, CaptureRequest request, DoubleConsumer progress) throws IOException {
    List<String> encoders = Ffmpeg.h264Encoders();
    try (ScratchFolder scratch = new ScratchFolder()) {
      List<String> sound = List.of();
      if (!request.mute() && request.clip().footage().game() != null) {
        Path wav = scratch.file("sound.wav");
        Soundtrack.write(wav, request.clip(), false, unused -> progress.accept(0));
        sound = List.of("-i", Ffmpeg.url(wav), "-af", "apad");
      }
      Path gif = scratch.file("picture.gif");
      long millis = request.writePicture(gif, part -> progress.accept(part * GIF_SHARE));
      Path log = scratch.file("log");
      for (String encoder : encoders) {
        List<String> arguments = new ArrayList<>(List.of("-i", Ffmpeg.url(gif)));
        arguments.addAll(sound);
        arguments.addAll(Ffmpeg.words(options(request, encoder, millis)));
        arguments.add(Ffmpeg.url(file));
        try {
          Ffmpeg.run(
              arguments,
              log,
              micros -> progress.accept(GIF_SHARE + (1 - GIF_SHARE) * micros / 1e3 / millis));
          checkSize(file, request.maxBytes());
          return millis;
        } catch (IOException e) {
          // Ffmpeg also lists encoders whose hardware is not there, but a library always is.
          if (encoder.startsWith("lib")) {
            throw e;
          }
        }
      }
      throw Ffmpeg.noEncoder("has only " + String.join(", ", encoders) + ", which failed");
    }
  }

  /** A GIF has at most 50 frames a second. Players want even sides, and colours that are named. */
  private static String options(CaptureRequest request, String encoder, long millis) {
    String colour = HexFormat.of().toHexDigits(request.style().background()).substring(2);
    return "-vf fps=50,tpad=stop=-1:stop_mode=clone,"
        + ("pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x" + colour)
        + ",scale=out_color_matrix=bt709,format=yuv420p"
        + (" -t " + millis + "ms -c:v " + encoder + " " + quality(request, encoder, millis))
        + (" " + OUTPUT_OPTIONS);
  }

  /** Only x264 keeps a quality. The others take a rate, which is ample for so still a picture. */
  private static String quality(CaptureRequest request, String encoder, long millis) {
    Framing.Layout layout = request.style().layout();
    double ample = 500_000 + 3.0 * layout.width() * layout.height();
    // The encoder's buffer holds one second more, and the container takes some too.
    double allowed = 0.9 * request.maxBytes() * Byte.SIZE / (millis / 1e3 + 1);
    long rate = (long) Math.max(10_000, Math.min(ample, allowed - SOUND_BITS_A_SECOND));
    String cap =
        allowed - SOUND_BITS_A_SECOND < ample ? " -maxrate " + rate + " -bufsize " + rate : "";
    return (encoder.equals("libx264") ? "-preset veryfast -crf 15" : "-b:v " + rate) + cap;
  }

  private static void checkSize(Path file, long maxBytes) throws IOException {
    if (Files.size(file) > maxBytes) {
      throw new BadInputException(
          "the video is too long for " + FileSizes.format(maxBytes) + ". Trim it.");
    }
  }
}
