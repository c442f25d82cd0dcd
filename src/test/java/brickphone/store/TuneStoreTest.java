package brickphone.store;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneStoreTest {
  private static final Ringtone ONE = tune("Été # 1: \"a=b\":d=4,o=5,b=90:c#,d");
  private static final Ringtone TWO = tune("Two:d=4,o=5,b=90:e");

  @TempDir Path folder;

  private final List<String> told = new CopyOnWriteArrayList<>();

  private static Ringtone tune(String text) {
    return Ringtones.read(text).tunes().get(0);
  }

  private FileStorage open() {
    return new FileStorage(UserDirectories.at(folder), told::add);
  }

  @Test
  void twoWindowsLoseNeitherATuneNorADraft() {
    FileStorage first = open();
    FileStorage second = open();
    assertThat(second.tuneStorage().tunes()).isEmpty();
    first.tuneStorage().add(ONE);
    first.tuneStorage().keepDraft(ONE.withName("Draft"));
    first.flush();
    second.tuneStorage().add(TWO);
    second.tuneStorage().keepDraft(TWO);
    second.flush();
    assertThat(open().tuneStorage().tunes()).containsExactly(ONE, TWO, ONE.withName("Draft"));
  }

  @Test
  void aLineWithABrokenNoteIsNamedAndKept() throws IOException {
    Path file = Files.writeString(folder.resolve("tunes.txt"), "mine = Mine:d=4:c,2fc\n");
    FileStorage store = open();
    assertThat(store.tuneStorage().tunes()).isEmpty();
    store.tuneStorage().add(TWO);
    store.flush();
    assertThat(told).singleElement().asString().contains("tunes.txt", "mine", "2fc");
    assertThat(Files.readString(file)).contains("mine = Mine:d=4:c,2fc", TWO.toRtttl());
  }
}
