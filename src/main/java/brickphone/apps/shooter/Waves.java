package brickphone.apps.shooter;

/** What each level sends in. {@link Level#waves} explains the tables; rows run from 10 to 44. */
final class Waves {
  static final String ORBIT =
      """
       0 drone    27 27 27
       4 drone    14 14 14
       8 drone    42 37 32 27
      12 jelly    20 20 20 20
      16 missile  34
      18 drone    27 19+35 11+43
      23 jelly    36 36 36 36
      27 dart     12 22 32 42
      30 saucer   14
      32 drone    16 22 28 34
      35 saucer   40
      37 dart     27 19+35
      """;

  static final String MOON =
      """
       0 drone    14 20 26 32
       2 turret
       5 saucer   12 12
       8 dart     34 34 34
      10 jelly    18 18 18 18
      15 wall     22
      17 dart     30 22 14 22 30
      21 saucer   12
      23 turret
      25 drone    22 14+30 22
      29 life     14
      30 jelly    28 28 28 28
      33 turret
      36 saucer   12 34
      39 dart     12+30 21
      """;

  static final String BELT =
      """
       0 rock     27
       2 pebble   12 42 20 35
       5 rock     14 38
       7 pebble   27 10 44
       9 hunter   12 42
      12 beam     27
      13 pebble   10 30 18 44 24 38
      16 rock     20 40 12
      18 saucer   12 42
      19 pebble   30 44 22 10
      22 hunter   27 11 43
      25 pebble   14+40 27 10+34 20+44 12+28
      28 rock     13+41 27
      31 saucer   12 42
      33 missile  16
      34 dart     40 32 24 16
      37 hunter   12+42 27
      38 rock     18 36
      39 pebble   10+27 44 18+36
      """;

  static final String CITY =
      """
       0 dart     12 20 28 20 12
       3 rocket
       5 gunship  18
       7 drone    28 28 11 11
       8 rocket
      10 hunter   11 28 18
      12 turret
      14 wall     16
      16 saucer   11
      17 rocket
      20 gunship  14
      21 drone    27 27 27
      22 rocket
      24 rocket
      26 dart     11+27 19 11+27 19
      28 turret
      30 life     20
      31 hunter   11 28 11
      33 rocket
      35 gunship  20
      37 saucer   11
      39 dart     11 28 11 28
      """;

  static final String DEEP =
      """
       0 jelly    18 32 18 32 18
       4 fish     14 34 22
       7 mine     16 32
       8 turret
       9 jelly    25 25 25
      11 fish     13 22 30 38
      13 missile  24
      15 jelly    17+33 17+33 17+33
      19 mine     14 25 36
      20 turret
      21 hunter   14 36
      23 fish     14+36 25 14+36
      27 beam     16
      28 jelly    25 25 25 25 25
      29 mine     13+37
      31 turret
      33 fish     36 28 20 13 25
      36 mine     25 14+36
      38 jelly    18+32 18+32
      40 fish     14+34 24 14+34
      """;

  static final String CAVES =
      """
       0 bat      20 20 20 20
       2 spike
       4 bat      34 34 34 34
       6 spike
       8 turret
       9 hunter   18 36 27
      12 life     27
      13 spike
      14 bat      18 34 18 34 18 34
      18 turret
      19 saucer   16 36 27
      21 spike
      23 wall     27
      25 bat      20+34 27 20+34 27
      27 spike
      29 gunship  27
      31 spike
      33 hunter   16 38 27
      34 turret
      36 bat      22 32 22 32
      40 saucer   16 38
      """;

  static final String FORTRESS =
      """
       0 gunship  27
       1 turret
       3 dart     18 36 24 30 18 36
       5 rocket
       7 saucer   16 36 26
       9 turret
      11 beam     27
      12 hunter   16 38 27 16
      14 turret
      15 rocket
      16 mine     20 34 27
      19 gunship  20+35
      21 dart     27 27
      22 turret
      25 dart     20+34 27 20+34 27
      27 rocket
      28 life     27
      29 saucer   16 36 16 36
      32 turret
      34 missile  24
      35 hunter   16+38 27
      36 turret
      38 gunship  20 35
      40 mine     27 18+36
      """;

  static final String HIVE =
      """
       0 wasp     20 34 27
       3 jelly    27 20+34 27
       6 spike
       7 wasp     18 27 36 27
      11 wall     27
      12 grub     18 36 27 18+36
      15 mine     20 34 27
      17 spike
      18 wasp     20+34 27 20+34
      22 hunter   16 38 22 32
      24 turret
      25 life     27
      26 bat      20 34 20 34 27
      28 spike
      30 wasp     18 36 18 36 27
      33 mine     18+36
      35 beam     27
      36 grub     18+36 27 18+36
      39 gunship  27
      40 wasp     18 36 27 18+36
      """;

  private Waves() {}
}
