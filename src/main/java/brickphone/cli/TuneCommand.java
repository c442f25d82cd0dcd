package brickphone.cli;

import brickphone.api.Tune;
import brickphone.capture.WavWriter;
import brickphone.desktop.audio.Speaker;
import brickphone.io.AtomicFile;
import brickphone.io.InputFiles;
import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.text.BadInputException;
import brickphone.text.Decimals;
import brickphone.text.LineReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "tune",
    description = "Play a ringtone, write it to a file, or list its notes.",
    footer = "%nSeveral tunes in one file follow one another.")
final class TuneCommand implements Callable<Integer> {
  private static final int VOLUME = 4;

  @Parameters(paramLabel = "FILE", description = "RTTTL or Composer text, or - for standard input.")
  Path file = Path.of("");

  @CommandLine.Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write a .wav, RTTTL (.rtttl or .txt), or Composer text (.composer).")
  @Nullable Path output;

  @CommandLine.Option(
      names = "--notes",
      description = "Print each note's Hz and milliseconds. A rest has 0 Hz.")
  boolean notes;

  @Override
  public Integer call() {
    List<Ringtone> tunes = read();
    if (output != null) {
      write(tunes, output);
    }
    if (notes) {
      StringBuilder lines = new StringBuilder();
      for (Tune.Note note : sound(tunes).notes()) {
        lines.append(rounded(note.hz()) + " " + rounded(note.length().toNanos() / 1e6) + "\n");
      }
      System.out.print(lines);
    }
    if (output == null && !notes && !Speaker.playThrough(sound(tunes), VOLUME)) {
      throw new BadInputException(
          "there is no sound device to play on. Write a file with -o tune.wav.");
    }
    return Brickphone.OK;
  }

  private List<Ringtone> read() {
    boolean piped = file.toString().equals("-");
    String name = piped ? "standard input" : file.toString();
    String text =
        piped
            ? LineReader.read(System.in, name, Ringtones.LIMIT_MEGABYTES)
            : InputFiles.readText(file, Ringtones.LIMIT_MEGABYTES);
    Ringtones read;
    try {
      read = Ringtones.read(text);
      Ringtone.checkLength(read.tunes());
    } catch (BadInputException e) {
      throw e.at(name);
    }
    read.warnings().forEach(warning -> Brickphone.reportError(name + ": warning: " + warning));
    return read.tunes();
  }

  private static void write(List<Ringtone> tunes, Path target) {
    String name = target.toString().toLowerCase(Locale.ROOT);
    switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "wav" -> AtomicFile.save(target, temporary -> WavWriter.write(temporary, sound(tunes)));
      case "rtttl", "txt" -> AtomicFile.save(target, lines(tunes, Ringtone::toRtttl));
      case "composer" -> AtomicFile.save(target, lines(tunes, Ringtone::toComposer));
      default ->
          throw new BadInputException(
              "can't write " + target + ": end its name in .wav, .rtttl, .txt or .composer.");
    }
  }

  private static String lines(List<Ringtone> tunes, Function<Ringtone, String> notation) {
    return tunes.stream().map(notation).collect(Collectors.joining("\n", "", "\n"));
  }

  private static Tune sound(List<Ringtone> tunes) {
    return Tune.of(lines(tunes, tune -> tune.withName("").toRtttl()));
  }

  private static String rounded(double value) {
    return Decimals.shifted(Math.round(value * 100), 2);
  }
}
