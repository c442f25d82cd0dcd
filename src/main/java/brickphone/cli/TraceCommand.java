package brickphone.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import brickphone.core.Game;
import brickphone.io.Errors;
import brickphone.io.Workers;
import brickphone.replay.Playback;
import brickphone.replay.ReplayReader;
import brickphone.replay.Step;
import brickphone.replay.Trace;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "trace",
    description = "Print what happens in a replay, as JSON lines.",
    footer = "%nWith -, a \"ready\" line follows each wait, so that a bot can look and answer.")
final class TraceCommand implements Callable<Integer> {
  private static final String STDIN = "standard input";
  private static final long PATIENCE_MILLIS = 500;

  @Parameters(
      paramLabel = "REPLAY",
      description = "A replay, a GIF that carries one, a link, or - for standard input.")
  String replay = "";

  @Mixin ReplaySource source = new ReplaySource();

  @Override
  public Integer call() {
    Writer out =
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
    ReplaySource.takeOutput();
    try (Trace trace = new Trace(out)) {
      if (replay.equals("-")) {
        return ReplaySource.status(STDIN, converse(trace));
      }
      Playback playback = Playback.of(source.read(replay).replay(), trace);
      trace.end(playback.game());
      return ReplaySource.status(ReplaySource.nameOf(replay), playback);
    } catch (UncheckedIOException e) {
      if (String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
        return Brickphone.OK; // The reader has seen enough, as head has.
      }
      throw Errors.cannot("write", "the trace", requireNonNull(e.getCause()));
    }
  }

  private Playback converse(Trace trace) {
    ReplayReader reader = new ReplayReader(System.in, STDIN, source.programs());
    Playback playback = new Playback(reader.setup(), trace);
    Game game = playback.game();
    Step step;
    while (!game.finished() && (step = reader.next()) != null) {
      playback.apply(step);
      if (step instanceof Step.Wait && !game.finished()) {
        trace.ready(game.now());
      }
    }
    trace.end(game);
    if (game.finished()) {
      checkTheRest(reader, playback);
    }
    return playback;
  }

  /** A piped file may hold more checks, but a bot may wait for us to exit with its pipe open. */
  private static void checkTheRest(ReplayReader reader, Playback playback) {
    ExecutorService thread = Workers.queue("trace input");
    try {
      Step step;
      while ((step = thread.submit(reader::next).get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS))
          != null) {
        playback.apply(step);
      }
    } catch (ExecutionException e) {
      throw (RuntimeException) requireNonNull(e.getCause());
    } catch (TimeoutException | InterruptedException e) {
      // Nothing more is coming.
    } finally {
      thread.shutdown();
    }
  }
}
