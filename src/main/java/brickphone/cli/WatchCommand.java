package brickphone.cli;

import brickphone.host.LaunchOptions;
import brickphone.session.Input;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "watch",
    description = "Play a replay in the window.",
    footer = "%nSpace pauses, left and right seek, up and down set the speed, and , and . step.")
final class WatchCommand implements Callable<Integer> {
  @ParentCommand Brickphone parent = new Brickphone();

  @Parameters(paramLabel = "REPLAY", description = ReplaySource.DESCRIPTION)
  String replay = "";

  @Mixin ReplaySource source = new ReplaySource();
  @Mixin WindowOptions window = new WindowOptions();

  @Override
  public Integer call() {
    Input watch = new Input.Watch(source.read(replay));
    return parent.open(new LaunchOptions.Opening(Brickphone.ownApps(), watch), Map.of(), window);
  }
}
