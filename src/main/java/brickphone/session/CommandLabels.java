package brickphone.session;

/** The words for the commands and their keys as things stand, for a toolbar and a key sheet. */
public record CommandLabels(KeyMap keys, Command.State state) {
  public String title(Command command) {
    return command.button(state).label();
  }
}
