package brickphone.cli;

import brickphone.loader.AppFile;
import picocli.CommandLine;

/** The option of every command that may run a user's app. */
final class TimeoutOption {
  @CommandLine.Option(
      names = "--no-timeout",
      description = "Let a call into your app take over 2 seconds, as a debugger needs.")
  boolean off;

  AppFile applyTo(AppFile app) {
    return off ? app.withoutTimeout() : app;
  }
}
