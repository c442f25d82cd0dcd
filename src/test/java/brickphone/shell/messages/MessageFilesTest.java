package brickphone.shell.messages;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.session.FakePhone;
import brickphone.shell.storage.TextList;
import brickphone.store.FileStorage;
import brickphone.store.UserDirectories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Messages stores, in a real home folder that is sound, damaged or unusable. */
class MessageFilesTest {
  private static final String TEXT = "\"Zoë\" # = \\ 100%";

  @TempDir Path home;
  private final List<String> told = new CopyOnWriteArrayList<>();

  private FileStorage open() {
    return new FileStorage(UserDirectories.at(home), told::add);
  }

  private FileStorage sendAndLeaveADraft() {
    FileStorage store = open();
    FakePhone phone = new FakePhone(store, BuiltInApps.builtIn());
    store.addText(TextList.WORDS, "zoë");
    phone.keys("navi 4 1").type(TEXT).keys("navi 1 3s 1").type(" Dear # ").tap(Action.BACK);
    store.flush();
    return store;
  }

  private static void assertHoldsAll(FileStorage store) {
    assertThat(store.texts(TextList.OUTBOX)).containsExactly(TEXT);
    assertThat(store.texts(TextList.WORDS)).containsExactly("zoë");
    assertThat(store.settings()).containsEntry("message-draft", " Dear # ");
  }

  @Test
  void allComesBackAtTheNextLaunch() {
    sendAndLeaveADraft();
    assertHoldsAll(open());
    assertThat(told).isEmpty();
  }

  @Test
  void damagedFilesAreSetAside() throws IOException {
    Files.write(home.resolve("outbox.txt"), new byte[200]);
    Files.write(home.resolve("words.txt"), new byte[200]);
    sendAndLeaveADraft();
    assertHoldsAll(open());
    assertThat(home.resolve("outbox.txt.damaged")).hasBinaryContent(new byte[200]);
    assertThat(home.resolve("words.txt.damaged")).hasBinaryContent(new byte[200]);
    assertThat(told).hasSize(2);
  }

  @Test
  void withNowhereToSaveAllHoldsUntilTheEnd() throws IOException {
    home = Files.writeString(home.resolve("file"), "Not a folder");
    assertHoldsAll(sendAndLeaveADraft());
    assertThat(told).isNotEmpty();
  }

  @Test
  void linesTypedIntoTheOutboxAreShownWholeAndCleaned() throws IOException {
    Files.writeString(
        home.resolve("outbox.txt"),
        """
        # Mine
        Note: 2+2=4, see you
        See https://a.example/?id=7 now
        #1 dad
        [brb]
        text.1 = Room # 5 at noon
        text.2 = "Hi" she said
        =) hello
        It’s “fine”
        """);
    FileStorage store = open();
    FakePhone phone = new FakePhone(store, BuiltInApps.builtIn()).keys("navi 4 2 1 2 3");
    assertThat(phone.exports).containsExactly("It's \"fine\"");
    assertThat(phone.animations).hasSize(1);
    store.removeText(TextList.OUTBOX, "It’s “fine”", 0);
    store.flush();
    assertThat(open().texts(TextList.OUTBOX))
        .containsExactly(
            "Note: 2+2=4, see you",
            "See https://a.example/?id=7 now",
            "#1 dad",
            "[brb]",
            "Room # 5 at noon",
            "\"Hi\" she said",
            "=) hello");
    assertThat(told).isEmpty();
  }
}
