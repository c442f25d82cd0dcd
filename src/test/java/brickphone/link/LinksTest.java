package brickphone.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.apps.BuiltInApps;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.replay.Trace;
import brickphone.share.TestLinks;
import brickphone.testing.Games;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        .filter(game -> wanted.test(TestLinks.of(game.toText())))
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
  void theLinksOfTheLastReleaseStillOpen() {
    assertThat(read(TestLinks.of(GAME.toText()))).isEqualTo(GAME);
  }

  @Test
  void everyCommittedReplayGivesTheSameTraceFromItsLink() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/replays"))) {
      for (Path file : files.toList()) {
        Replay game = Replay.parse(Files.readString(file), "", BuiltInApps.builtIn());
        assertThat(Links.to(game)).matches("#game=[\\w-]+[A-Za-z0-9]");
        assertThat(trace(read(Links.to(game)))).as("%s", file).isEqualTo(trace(game));
      }
    }
  }

  private static String trace(Replay game) {
    StringWriter lines = new StringWriter();
    try (Trace trace = new Trace(lines)) {
      Playback playback = Playback.of(game, trace);
      assertThat(playback.failures()).isEmpty();
      trace.end(playback.game());
    }
    return lines.toString();
  }

  @Test
  void aPersonsGameFitsInAChat() {
    assertThat(Links.to(Games.workload("by-hand"))).hasSizeLessThanOrEqualTo(1350);

    Random person = new Random(3310);
    StringBuilder game = new StringBuilder("app snake; seed 20261230; set level 6");
    for (int i = 0; i < 500; i++) {
      int key = (i % 2 == 0 ? List.of(2, 8) : List.of(4, 6)).get(person.nextInt(2));
      game.append(
          "; wait "
              + (60 + person.nextInt(900))
              + "; press "
              + key
              + "; wait "
              + (50 + person.nextInt(90))
              + "; release "
              + key);
    }
    assertThat(Links.to(Games.replay(game.toString()))).hasSizeLessThanOrEqualTo(2000);
  }

  @Test
  void itHoldsTheLastScoreAndThePlayersNameButNoRival() {
    String notes = "# by \"Åsa\"; # against 310 \"Ann\"; ";
    Replay game =
        Games.replay(
            notes.replace("; ", ";")
                + "app snake; expect score 0; press 2; press 4; release 2; wait 5; expect score -7");

    assertThat(read(Links.to(game)).toText())
        .contains("# by \"Åsa\"")
        .doesNotContain("Ann")
        .endsWith("queue\npress 2\npress 4\nrelease 2\nwait 5\nexpect score -7\n");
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
            whole.replace("game", "Game").replace("_", "\\_"),
            "https://example.org/safe?url=" + encoded(whole) + "&data=05",
            encoded(encoded(whole)))) {
      assertThat(read(text)).as(text).isEqualTo(GAME);
    }
  }

  @Test
  void aLostEndAndALongDashAreMended() {
    for (String end : List.of("_", "-")) {
      Replay game = gameWhoseLink(link -> link.endsWith(end));
      assertThat(read(TestLinks.of(game.toText()).replaceAll("[_-]+$", ""))).isEqualTo(game);
    }
    Replay game = gameWhoseLink(link -> link.contains("--"));
    assertThat(read(TestLinks.of(game.toText()).replace("--", "—"))).isEqualTo(game);
  }

  @Test
  void aLinkThatIsCutOrChangedIsNeverAnotherGame() {
    // The last two characters hold the end of the checksum, or nothing.
    for (int end = "#game=".length(); end < LINK.length() - 2; end++) {
      String start = LINK.substring(0, end);
      String changed = start + (LINK.charAt(end) == 'Q' ? 'g' : 'Q') + LINK.substring(end + 1);
      assertThatThrownBy(() -> read(start)).hasMessageContaining("cut short or damaged");
      try {
        assertThat(read(changed)).as("only bits of padding have changed").isEqualTo(GAME);
      } catch (BadInputException refused) {
        assertThat(refused).hasMessageContaining("cut short or damaged");
      }
    }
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
