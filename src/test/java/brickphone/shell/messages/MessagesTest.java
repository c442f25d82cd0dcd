package brickphone.shell.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.clip.SceneSequence;
import brickphone.controls.Action;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.editor.Alphabet;
import brickphone.shell.storage.TextList;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MessagesTest {
  private final FakePhone phone = new FakePhone();

  private FakePhone write() {
    return phone.keys("navi 4 1");
  }

  private List<String> outbox() {
    return phone.storage.texts(TextList.OUTBOX);
  }

  private List<String> send() {
    phone.keys("navi 1 3s");
    return outbox();
  }

  private static List<Frame> frames(SceneSequence scenes) {
    List<Frame> frames = new ArrayList<>();
    scenes.play((nanos, scene) -> frames.add(scene.frame()));
    return frames;
  }

  @Test
  void aMessageIsTypedSentKeptAndSavedAsAGif() {
    phone.keys("navi up up").shows("messages/main").keys("navi").shows("messages/menu");
    phone.keys("1").shows("messages/empty").type("Running late, sorry! ").shows("messages/typed");
    phone.keys("navi").shows("messages/options").keys("navi 750ms").shows("messages/sending");
    Frame sent = phone.keys("1s").shows("messages/sent").frame;
    phone.keys("1s").shows("messages/menu").keys("1").shows("messages/empty");
    assertThat(outbox()).containsExactly("Running late, sorry!");
    assertThat(phone.exports).isEmpty();
    assertThat(phone.animations).hasSize(1);
    assertThat(frames(phone.animations.get(0)))
        .isEqualTo(frames(new Message("Running late, sorry!")))
        .endsWith(sent);
  }

  @ParameterizedTest
  @CsvSource({
    "4 3 5 5 6 0 9 6 7 5 3 1, Hello world.",
    "4 6 6 3 0 4 6 6 3 * 0 4 6 6 3 * *, Good home gone",
    "6 5 0 4 0 3 6 6 8, Ok I don't",
    "4 3 5 5 6 c c c 7, Her",
    "9 3 7 # 0 6 6, YES ON",
    "4 8 1 7 0 4 1 6, It's I'm",
    "3 4 3 6 1 2s 8 0 9 3 1 5 5 1 0 4 1 2, Didn't we'll. I.a",
    "4 3 5 5 6 1 7 0 4 3 5 5 6 1 7 c c, Hello's hello",
    "8 6 6 6 7 7, Tomorr",
    "4 3 5 5 6 9 9 9 c 0 2, Hello a",
    "navi 2 c 4 4 4 1s 4, Ig"
  })
  void predictiveTextTakesOneKeyALetter(String keys, String text) {
    write().keys(keys);
    assertThat(send()).containsExactly(text);
  }

  @Test
  void anUnknownWordIsSpeltAndLearnt() {
    write().keys("4 4 0 9 9 9 9").shows("messages/unknown");
    assertThat(phone.hint).contains("Enter lets you spell it");
    phone.keys("navi 9 9 9 9 1s 9 9 9 1s 9 9").shows("messages/spell").keys("navi 0 9 9 9");
    phone.shows("messages/predicted");
    assertThat(send()).containsExactly("Hi zyx zyx");
    assertThat(phone.storage.texts(TextList.WORDS)).containsExactly("zyx");
  }

  @Test
  void theLastMatchLeadsToSpellAndThenRoundAgain() {
    Frame first = write().keys("4 3 5 5 6").frame;
    assertThat(phone.type("*").hint).startsWith("No more words");
    assertThat(phone.type("*").frame).isEqualTo(first);
  }

  @Test
  void onlySpeltWordsAreLearnt() {
    write().keys("9 9 9 9 navi").type("Smörgås").keys("navi").type(" for Zoë");
    assertThat(send()).containsExactly("Smörgås for Zoë");
    assertThat(phone.storage.texts(TextList.WORDS)).containsExactly("smörgås");
    phone.keys("1 7 6 6 7 4 2 7");
    assertThat(send()).endsWith("Smörgås");
  }

  @Test
  void theChosenOneOfEqualMessagesIsErased() {
    List.of("ok", "middle", "ok").forEach(text -> phone.storage.addText(TextList.OUTBOX, text));
    phone.keys("navi 4 2 1 4 navi");
    assertThat(outbox()).containsExactly("ok", "middle");
  }

  @Test
  void theComputersDigitsCanBeThePhonesKeys() {
    write().type("1").keys("navi 5 c").type(" 43556");
    assertThat(send()).containsExactly("1 hello");
  }

  @Test
  void aDraftOutlastsEscAndTheWindow() {
    write().type("Keep").tap(Action.BACK).shows("messages/menu").keys("1").type(" this ");
    phone.session.close();
    new FakePhone(phone.storage, BuiltInApps.builtIn()).keys("navi 4 1").type("too").keys("navi 1");
    assertThat(outbox()).containsExactly("Keep this too");
  }

  @Test
  void theTextIsClearedOnlyIfAgreed() {
    write().type("Oops").keys("navi 2").shows("messages/clear").keys("c navi 2 navi");
    phone.shows("messages/empty").keys("navi up navi 1").shows("messages/empty");
  }

  @Test
  void aMessageHoldsThreeSms() {
    write().send(new Input.Paste("word ".repeat(32) + "x")).shows("messages/second-part");
    phone.send(new Input.Paste("y".repeat(400))).keys("2 0").shows("messages/full");
    assertThat(send()).singleElement().asString().hasSize(459);
  }

  @Test
  void theOutboxReadsSavesCopiesAndErases() {
    phone.keys("navi 4 2").shows("messages/outbox-empty").keys("navi");
    phone.storage.addText(TextList.OUTBOX, "First");
    phone.storage.addText(TextList.OUTBOX, "See you at the station at nine");
    phone.keys("2").shows("messages/outbox").keys("navi").shows("messages/outbox-menu");
    phone.keys("1").shows("messages/read").keys("navi 2 3 2s 4").shows("messages/erase");
    phone.keys("navi");
    assertThat(outbox()).containsExactly("First");
    assertThat(phone.exports).containsExactly("See you at the station at nine");
    assertThat(phone.animations).hasSize(1);
  }

  @Test
  void aFullOutboxKeepsTheDraft() {
    IntStream.range(0, 500).forEach(i -> phone.storage.addText(TextList.OUTBOX, "No. " + i));
    write().type("One more").keys("navi 1").shows("messages/outbox-full");
    phone.keys("2s up navi 2 1 4 navi c 1");
    assertThat(send()).hasSize(500).endsWith("No. 498", "One more");
  }

  @Test
  void aTextThatCannotBeSentIsRefusedByItsCause() {
    assertThatThrownBy(() -> new Message("Hi 🐍")).hasMessageContaining("\"🐍\" (U+1F40D)");
    assertThatThrownBy(() -> new Message("a\u0007")).hasMessageContaining("no U+0007.");
    assertThatThrownBy(() -> new Message("a".repeat(460))).hasMessageContaining("460", "459");
    assertThatThrownBy(() -> new Message(" ")).hasMessageContaining("empty");
  }

  static Stream<String> texts() {
    String all =
        IntStream.range(0, 0x3000)
            .filter(c -> Alphabet.has((char) c))
            .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
            .toString();
    Random random = new Random(1);
    Stream<String> mixed =
        Stream.generate(() -> random.ints(60, 0, 14))
            .map(picks -> picks.mapToObj(i -> "" + "aAbBC2 0.1ßÉ&?".charAt(i)).toList())
            .map(letters -> String.join("", letters).strip())
            .limit(10);
    return Stream.concat(Stream.of(all.strip(), "OK. see U at 10, NOT 11!  Hello"), mixed);
  }

  @ParameterizedTest
  @MethodSource("texts")
  void theKeysThatGoDownInTheGifWriteTheTextOnThePhone(String text) {
    phone.keys("navi 4 3 1");
    long start = phone.shell.now();
    Set<Key> down = EnumSet.noneOf(Key.class);
    new Message(text)
        .typed()
        .play(
            (nanos, scene) -> {
              phone.pass(start + nanos / Game.MILLI - phone.shell.now());
              for (Key key : Key.values()) {
                if (scene.keysDown().contains(key) && down.add(key)) {
                  phone.press(key);
                } else if (!scene.keysDown().contains(key) && down.remove(key)) {
                  phone.release(key);
                }
              }
            });
    assertThat(send()).containsExactly(text);
  }
}
