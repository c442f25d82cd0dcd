package brickphone.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.apps.BuiltInApps;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.testing.Games;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinksTest {
  private static final Replay GAME = game(7);
  private static final String LINK = Links.to(GAME);

  private static Replay game(int seed) {
    return Games.replay("app snake; seed " + seed + "; wait 300; tap 2; wait 700");
  }

  private static Replay gameWhoseLink(Predicate<String> wanted) {
    return IntStream.range(0, 20_000)
        .mapToObj(LinksTest::game)
        .filter(game -> wanted.test(Links.to(game)))
        .findFirst()
        .orElseThrow();
  }

  private static Replay read(String text) {
    assertThat(Links.isIn(text)).as(text).isTrue();
    return Links.read(text, BuiltInApps.builtIn());
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8);
  }

  @Test
  void aLinkIsTheReplayInZlibAndBase64Url() {
    assertThat(LINK).isEqualTo(TestLinks.of(GAME.toText()));
    assertThat(read(LINK)).isEqualTo(GAME);
  }

  @Test
  void linksThatWereMangledOnTheWayPlay() throws IOException {
    List<String> links = Files.readAllLines(Path.of("src/test/resources/mangled-links.txt"));
    assertThat(links)
        .hasSize(3)
        .allSatisfy(link -> assertThat(Playback.of(read(link), Output.NONE).failures()).isEmpty());
  }

  @Test
  void aLinkIsReadAsMailAndChatLeaveIt() {
    String whole = "https://example.org/phone.html" + LINK;
    for (String text :
        List.of(
            "100% mine (" + whole + "). Beat that!",
            "<" + whole + ">",
            whole + " see you",
            whole.replaceAll("(.{34})", "$1\r\n> "),
            whole.replace("=", "=3D").replaceAll("(.{50})", "$1=\n"),
            whole.replaceAll("(.{50})", "$1\u200b"),
            whole.replaceAll("(.{50})", "$1%0D%0A%20"),
            whole.replace("replay", "Replay").replace("_", "\\_"),
            "https://example.org/safe?url=" + encoded(whole) + "&data=05",
            encoded(encoded(whole)))) {
      assertThat(read(text)).as(text).isEqualTo(GAME);
    }
  }

  @Test
  void aLostEndAndALongDashAreMended() {
    for (String end : List.of("_", "-")) {
      Replay game = gameWhoseLink(link -> link.endsWith(end));
      assertThat(read(Links.to(game).replaceAll("[_-]+$", ""))).isEqualTo(game);
    }
    Replay game = gameWhoseLink(link -> link.contains("--"));
    assertThat(read(Links.to(game).replace("--", "—"))).isEqualTo(game);
  }

  @Test
  void aLinkThatIsCutOrChangedIsRefused() {
    for (int end = "#replay".length(); end < LINK.length() - 1; end++) {
      String start = LINK.substring(0, end);
      String changed = start + (LINK.charAt(end) == 'Q' ? 'g' : 'Q') + LINK.substring(end + 1);
      assertThatThrownBy(() -> read(start)).hasMessageContaining("cut short or damaged");
      assertThatThrownBy(() -> Links.read(changed, BuiltInApps.builtIn()))
          .isInstanceOf(BadInputException.class);
    }
    assertThatThrownBy(() -> read("#game=abc")).hasMessageContaining("later release");
  }

  @Test
  void otherTextIsNoLink() {
    assertThat(List.of("", "#top", "#replayability", "#game night", "50%", GAME.toText()))
        .noneMatch(Links::isIn);
  }

  @Test
  void sizeAndTimeAreLimited() {
    assertThat(read(TestLinks.of("app snake\nwait 3600s")).millis()).isEqualTo(3_600_000);
    for (String steps : List.of("wait 3601s", "tap 2\n".repeat(50_000))) {
      String text = "app snake\n" + steps;
      assertThatThrownBy(() -> read(TestLinks.of(text))).hasMessageContaining("too long");
      assertThatThrownBy(() -> Links.to(Games.replay(text)))
          .hasMessageContaining("too long for a link");
    }
  }
}
