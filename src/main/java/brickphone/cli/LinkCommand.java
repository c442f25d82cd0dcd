package brickphone.cli;

import brickphone.link.Links;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "link",
    description = "Print a link that holds a game.",
    footer = "%nExample: brickphone link best.gif --page https://example.org/phone.html")
final class LinkCommand implements Callable<Integer> {
  @Parameters(paramLabel = "REPLAY", description = ReplaySource.DESCRIPTION)
  String replay = "";

  @CommandLine.Option(
      names = "--page",
      paramLabel = "URL",
      description = "The address of the web page. Without it, only the link's end is printed.")
  String page = "";

  @Mixin ReplaySource source = new ReplaySource();

  @Override
  public Integer call() {
    PrintStream out = ReplaySource.takeOutput();
    String link = Links.to(source.read(replay).replay().toShare(), page);
    out.println(link);
    if (link.length() > Links.CHAT_LIMIT) {
      Brickphone.reportError(
          "the link has "
              + link.length()
              + " characters, and some chats take only "
              + Links.CHAT_LIMIT
              + ". There, send the file.");
    }
    return Brickphone.OK;
  }
}
