package brickphone.bench;

import java.util.Locale;

/** A Markdown table of results. Cells are divided by " | ". */
final class Table {
  private final StringBuilder text = new StringBuilder();

  Table(String heading) {
    text.append("| " + heading + " |\n|" + "---|".repeat(heading.split("\\|", -1).length) + "\n");
  }

  @SuppressWarnings("AnnotateFormatMethod")
  void row(String format, Object... cells) {
    text.append("| " + String.format(Locale.ROOT, format, cells) + " |\n");
  }

  void print() {
    System.out.println(text);
  }
}
