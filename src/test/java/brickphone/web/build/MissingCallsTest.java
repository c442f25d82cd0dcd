package brickphone.web.build;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.text.BadInputException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MissingCallsTest {
  @Test
  void aCallThatTheCompilerLacksIsNamedWithItsLine() {
    assertThatThrownBy(
            () ->
                WasmCompiler.compile(
                    Lacking.class, Map.of(), Lacking.class.getName()::equals, done -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith(
            """
            or pack a .jar.
            Lacking.java:11: a page has no java.lang.System.exit(int)
            Lacking.java:13: a page has no java.util.StringJoiner""");
  }
}
