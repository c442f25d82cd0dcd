package brickphone.capture;

import brickphone.capture.style.Framing;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Has ffmpeg make an H.264 video, from frames in a pipe and a WAV in a temporary folder. */
final class Mp4Writer {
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
      Path log = scratch.file("log");
      for (String encoder : encoders) {
        RawVideo video = new RawVideo(request.clip(), request.style());
        long millis = video.millis();
        List<String> arguments = Ffmpeg.words(video.format() + " -i pipe:0");
        arguments.addAll(sound);
        arguments.addAll(Ffmpeg.words(options(request, encoder, millis)));
        arguments.add(Ffmpeg.url(file));
        try {
          Ffmpeg.run(arguments, log, pipe -> video.writeTo(pipe, progress));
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

  /** Players want colours that are named. */
  private static String options(CaptureRequest request, String encoder, long millis) {
    return "-vf scale=out_color_matrix=bt709,format=yuv420p"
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
