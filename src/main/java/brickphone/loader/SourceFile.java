package brickphone.loader;

import brickphone.io.InputFiles;
import brickphone.text.LineReader;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** One of an app's sources, as the compiler takes it. */
final class SourceFile extends SimpleJavaFileObject {
  private static final Pattern PACKAGE =
      Pattern.compile("(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+package\\s+([\\p{L}\\p{N}_$.]+)\\s*;");

  /** Literals are matched too, since what looks like a comment inside one is none. */
  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          "(?s)(//[^\\n]*+|/\\*.*?\\*/)|\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'\\\\?.'");

  final Path path;
  final String text;

  /** Stack traces take the file's name from the URI. */
  SourceFile(Path path, String text) {
    super(path.toUri(), Kind.SOURCE);
    this.path = path;
    this.text = text;
  }

  static SourceFile read(Path path) {
    String text = Resources.composed(InputFiles.readText(path, AppFile.SOURCE_LIMIT_MEGABYTES));
    if (LineReader.isGarbled(text)) {
      LineReader.checkUtf8(withHarmlessComments(text), path);
    }
    return new SourceFile(path, text);
  }

  private static String withHarmlessComments(String text) {
    return COMMENT_OR_LITERAL
        .matcher(text)
        .replaceAll(found -> found.group(1) == null ? "$0" : found.group().replaceAll("[^\n]", ""));
  }

  String packageName() {
    Matcher declaration = PACKAGE.matcher(text);
    return declaration.lookingAt() ? declaration.group(1) : "";
  }

  /** Returns whether a line starts with the declaration of a type, as a top-level one's does. */
  boolean declares(String type) {
    String declaration = "(?m)^(\\w+ )*(class|enum|record|interface)\\s+%s\\b";
    return Pattern.compile(declaration.formatted(Pattern.quote(type))).matcher(text).find();
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** A copy such as "Pong (2).java" may hold the public class Pong. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info");
  }
}
