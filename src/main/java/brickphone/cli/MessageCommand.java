package brickphone.cli;

import brickphone.capture.Format;
import brickphone.capture.style.CaptureStyle;
import brickphone.clip.Clip;
import brickphone.shell.editor.Alphabet;
import brickphone.shell.messages.Message;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Writes a text message being typed on the phone, as a file to post. */
@Command(
    name = "message",
    description = "Write a GIF or MP4 of a text being typed and sent, or a PNG of the text.",
    sortOptions = false,
    footer = {
      "%nAn MP4 needs ffmpeg on the PATH. Put -- before a text that starts with a dash.",
      "%nExample: brickphone message \"Back in 5 mins\" -o back.gif --cover cherry"
    })
final class MessageCommand implements Callable<Integer> {
  @ParentCommand Brickphone parent = new Brickphone();

  @Parameters(
      paramLabel = "TEXT",
      description = "Up to " + Message.LONGEST + " characters of Latin-1, in quotes.")
  String text = "";

  @Mixin CaptureOptions capture = new CaptureOptions();

  @Override
  public Integer call() {
    Message message = new Message(Alphabet.clean(CaptureOptions.readable(text)));
    CaptureStyle style = capture.style(parent.home(), /* wholePhone= */ true);
    boolean still = capture.format() == Format.PNG;
    capture.write(Clip.of(still ? message.typed() : message), style);
    return Brickphone.OK;
  }
}
