package brickphone.apps;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Frame;
import brickphone.core.Setup;
import brickphone.core.TitlePicture;
import brickphone.testing.Pictures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TitlePicturesTest {
  @ParameterizedTest
  @EnumSource
  void eachGameHasATitlePictureThatMoves(BuiltInApps app) {
    TitlePicture title = new TitlePicture(Setup.of(app));
    assertThat(title.at(0)).isNotEqualTo(Frame.BLANK).isNotEqualTo(title.at(1950));
    Pictures.assertScreen("titles/" + app.id(), title.at(1950));
  }
}
