package brickphone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.core.Frame;
import brickphone.ringtone.Ringtone;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.ui.NoticePage;
import org.junit.jupiter.api.Test;

/** What is being written outlasts a reload, a second window and a storage that is full. */
public abstract class DraftsContract {
  /** Returns one more window's or tab's storage. All of them share what they store. */
  protected abstract Storage window();

  /** Lets every window finish its writing. */
  protected abstract void settle();

  /** Has every write fail from now on. */
  protected abstract void fill();

  private FakePhone phone() {
    return new FakePhone(window(), BuiltInApps.builtIn());
  }

  private static Frame notice(String text) {
    return Frame.drawn(screen -> NoticePage.draw(screen, text));
  }

  @Test
  void everyEditorOpensOnWhatAnotherWindowHasJustTyped() {
    FakePhone second = phone();
    phone().keys("navi 4 1").type("Dear");
    phone().keys("navi 2 1 1 2");
    settle();
    second.keys("navi 4 1").type(" Jo").tap(Action.BACK).keys("c up up navi 1 3");
    settle();
    assertThat(window().draft(Draft.MESSAGE)).isEqualTo("Dear Jo");
    assertThat(window().draft(Draft.TUNE)).isEqualTo(":d=4,o=5,b=125:c,d,e");
    assertThat(second.news).isEmpty();
  }

  @Test
  void aHalfTypedNameOutlastsAReload() {
    phone().keys("navi 3 9").type(" of Jo");
    settle();
    FakePhone reloaded = phone().keys("navi 3 9 navi");
    assertThat(reloaded.storage.settings()).containsEntry("idle-text", "Brickphone of Jo");
  }

  @Test
  void twoOpenEditorsLoseNeitherText() {
    FakePhone first = phone().keys("navi 4 1");
    FakePhone second = phone().keys("navi 4 1");
    first.type("One");
    settle();
    second.type("Two");
    settle();
    assertThat(window().texts(TextList.OUTBOX)).containsExactly("One");
    assertThat(window().draft(Draft.MESSAGE)).isEqualTo("Two");
    assertThat(second.news).singleElement().asString().contains("in the Outbox");
  }

  @Test
  void twoOpenComposersLoseNeitherTune() {
    FakePhone first = phone().keys("navi 2 1");
    FakePhone second = phone().keys("navi 2 1");
    first.keys("1 2");
    settle();
    second.keys("3 4");
    settle();
    assertThat(window().tuneStorage().tunes())
        .map(Ringtone::toRtttl)
        .containsExactly("Tune:d=4,o=5,b=125:c,d");
    assertThat(window().draft(Draft.TUNE)).isEqualTo(":d=4,o=5,b=125:e,f");
  }

  @Test
  void aTuneThatFindsNoRoomIsNotCalledSavedAndCanBeCopied() {
    FakePhone phone = phone();
    fill();
    Frame notSaved = notice("Not saved. Use Copy as text to keep it");
    assertThat(phone.keys("navi 2 1 1 navi 2").type("A").keys("navi").frame).isEqualTo(notSaved);
    assertThat(phone.keys("2s navi 5").exports).containsExactly("A:d=4,o=5,b=125:c");
    assertThat(phone.send(new Input.Paste("B::c")).frame).isEqualTo(notSaved);
  }

  @Test
  void aMessageThatFindsNoRoomIsNotCalledSentAndStaysTheStoredDraft() {
    FakePhone phone = phone().keys("navi 4 1").type("Hello");
    settle();
    fill();
    assertThat(phone.keys("navi 1").frame).isEqualTo(notice("Not saved. Copy it from the Outbox"));
    assertThat(phone.keys("2s 2 1 3").exports).containsExactly("Hello");
    assertThat(window().draft(Draft.MESSAGE)).isEqualTo("Hello");
  }
}
