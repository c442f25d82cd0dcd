package brickphone.shell.composer;

import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import java.util.List;

/** The tunes that come with the phone: one of our own, and melodies in the public domain. */
final class ClassicTunes {
  static final List<Ringtone> ALL =
      Ringtones.read(
              // After ours: Beethoven twice, Mozart, Grieg, a Russian and an English folk song.
              """
              Brick by brick:d=16,o=6,b=125:8c,g5,c,8e,c,e,8g,8p,8a,8g,8f,d,f,8e,c,e,8d,8g5,8p,8g5,
                8c,g5,c,8e,c,e,8g,8p,8c7,8a,g,f,e,d,8e,8d,4c
              Für Elise:d=16,o=6,b=70:e,d#,e,d#,e,b5,d,c,8a5,p,c5,e5,a5,8b5,p,e5,g#5,b5,8c,p,e5,
                e,d#,e,d#,e,b5,d,c,8a5,p,c5,e5,a5,8b5,p,e5,c,b5,4a5
              Ode to Joy:d=4,o=6,b=160:e,e,f,g,g,f,e,d,c,c,d,e,e.,8d,2d,
                e,e,f,g,g,f,e,d,c,c,d,e,d.,8c,2c
              Night Music:d=8,o=6,b=140:4g,p,d,4g,p,d,g,d,g,b,4d7,4p,
                4c7,p,a,4c7,p,a,c7,a,f#,a,4d
              Mountain King:d=8,o=5,b=140:b,c#6,d6,e6,f#6,d6,4f#6,f6,c#6,4f6,e6,c6,4e6,
                b,c#6,d6,e6,f#6,d6,f#6,b6,a6,f#6,d6,f#6,2a6
              Korobeiniki:d=8,o=6,b=140:4e,b5,c,4d,c,b5,4a5,a5,c,4e,d,c,4b5.,c,4d,4e,4c,4a5,2a5,
                4d.,f,4a,g,f,4e.,c,4e,d,c,4b5,b5,c,4d,4e,4c,4a5,2a5
              Greensleeves:d=8,o=6,b=100:a5,4c,d,e.,16f,e,4d,b5,g5.,16a5,b5,4c,a5,a5.,16g#5,a5,
                4b5,g#5,4e5,a5,4c,d,e.,16f,e,4d,b5,g5.,16a5,b5,c.,16b5,a5,g#5.,16f#5,g#5,4a5.
              """)
          .tunes();

  private ClassicTunes() {}
}
