package brickphone.shell.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.controls.Action;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalculatorTest {
  private final FakePhone phone = new FakePhone().keys("navi 5");
  private final CalculatorPage page = (CalculatorPage) phone.shell.top();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.1+0.2= | 0.3
          1,10 x 3= | 3.3
          1/3*3= | 1
          2/3= | 0.66666666666667
          200/3= | 66.6666666666667
          1/7000= | 0.00014285714286
          1/70000= | 1.428571429e-5
          1/100000000= | 0.00000001
          2+3*4= | 20
          5*-3= | -15
          5--3= | 8
          -5+2= | -3
          5+*2= | 10
          5+= | 5
          1.5-1.5= | 0
          0*-1= | 0
          50*2= | 100
          2+2=+1= | 5
          2+2=7 | 7
          007..50 | 7.50
          .5+5.= | 5.5
          2,500.75+1= | 2501.75
          2.500,75+1= | 2501.75
          1,000,000/4= | 250000
          0,125*8= | 1
          999999999999999+1= | 1e15
          999999999999999+2-999999999999999= | 2
          999999999*999999999= | 9.99999998e17
          """)
  void theKeyboardsSumsAreExact(String typed, String shown) {
    phone.type(typed);
    assertThat(page.number()).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({
    "8 * 2 navi, 10",
    "8 * * 2 navi, 6",
    "8 * * * 2 navi, 16",
    "8 * * * * 2 navi, 4",
    "8 * * * * * 2 navi, 10",
    "8 up 2 down 1 navi, 5",
    "1 # 5 * * * # # 2 navi, -3",
    "1 # 5 # #, -1.5",
    "1 * 2 navi # #, -3",
    "1 2 c 3 * c * * 1 navi, 12",
    "1 * 2 navi c, 0"
  })
  void theKeypadWorksAsOnTheHandset(String keys, String shown) {
    phone.keys(keys);
    assertThat(page.number()).isEqualTo(shown);
  }

  @Test
  void theMouseClicksTheSigns() {
    phone.shows("calculator/empty").keys("1").click(62, 33).keys("5").click(20, 33).click(35, 33);
    phone.keys("4").click(76, 33).shows("calculator/sum").click(42, 44);
    assertThat(page.number()).isEqualTo("-6");
  }

  @Test
  void anErrorIsNamedAndTheSumCanBeFixed() {
    phone
        .type("2/0=")
        .shows("calculator/by-zero")
        .keys("2s 7 c c 3 navi")
        .shows("calculator/rounded");
    phone.type("1" + "*100000000000000".repeat(8) + "=").shows("calculator/out-of-range");
    phone.keys("navi").press(Key.C).pass(800).shows("shell/idle");
  }

  @Test
  void cLeavesOnceAllIsClearAndEscAtOnce() {
    phone.keys("7 c c").shows("calculator/main").keys("navi 7 7").tap(Action.BACK);
    phone.shows("calculator/main");
  }

  @Test
  void everyResultFitsTheScreenAndIsCloseToTheTruth() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      int scale = random.nextInt(i % 2 == 0 ? 20 : 160) - (i % 2 == 0 ? 10 : 80);
      BigDecimal top = BigDecimal.valueOf(random.nextInt(), scale);
      BigDecimal bottom = BigDecimal.valueOf(1 + random.nextInt(999));
      String text = new Fraction(top, bottom).text();
      assertThat(Font.THIN.width(text)).as(text).isLessThanOrEqualTo(Screen.WIDTH);
      assertThat(new BigDecimal(text).multiply(bottom).subtract(top).abs())
          .isLessThanOrEqualTo(top.abs().movePointLeft(9));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2,500+1=", "1.2.3+1=", "2*(3+4)=", "12345678901234567"})
  void whatWouldGiveAWrongResultIsAnErrorUntilItIsCleared(String typed) {
    assertThat(phone.type(typed).keys("1s 5 20s").hint).isEqualTo("Enter clears the error");
    assertThat(phone.click(42, 44).hint).contains("is equals");
  }

  @ParameterizedTest
  @CsvSource({"12+3, 15", "1\u202F000 − 1, 999", "'2,500.75+1', 2501.75"})
  void aPasteIsASum(String pasted, String result) {
    phone.send(new Input.Paste(pasted)).keys("navi");
    assertThat(page.number()).isEqualTo(result);
    assertThat(phone.problems).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1e5", "12\n3", "Scale:d=4:c"})
  void aPasteThatIsNoSumChangesNothing(String pasted) {
    assertThat(phone.type("7").send(new Input.Paste(pasted)).hint).contains("error");
    assertThat(page.number()).isEqualTo("7");
  }
}
