import brickphone.api.Tune;

class Sounds {
  static final Tune WALTZ =
      Tune.of(
          "d=8,o=5,b=132:4f,a,p,c6,p,4e,a,p,c6,p,4d,f,p,a#,p,4c,e,p,g,p,"
              + "4f,a,c6,d6,p,4a#4,d,f,a#,p,4c,g,a#,a,g,4f,2p");
  static final Tune BUMP = Tune.beep(196, 40);
  static final Tune GULP = Tune.beep(1319, 30).then(1760, 50);
  static final Tune SPLASH = Tune.of("d=32,o=5,b=140:a6,e6,c6,g,d,16a4,4p");
  static final Tune HOME = Tune.of("d=16,o=6,b=150:f,a,c7,a,8f7,8p");
}
