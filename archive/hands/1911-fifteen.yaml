format: 1
title: Fifteen is worth eight
about: >-
  With two numbers to aim at, most of the plays in this hand score something. The prize is a total of fifteen,
  which is five threes and three fives at once.
constructed: yes
ruleset: 1911-threes-and-fives
hands:
  - deal:
      - 6-6 6-0 5-3 5-1 4-0
      - 4-4 4-1 3-3 3-0 2-2
    stock: 6-3 4-2 5-4 5-0 6-4 1-0 4-3 1-1 5-2 6-5 2-1 6-1 3-1 3-2 6-2 0-0 2-0 5-5
    leader: 1
    moves: 6-6 draw 6-3 6-0 3-3 0-4 4-4 3-5 4-1 1-5
    notes:
      0: The article gives only the scoring of the ends. The single point for going out is borrowed from 1869.
      1: Twelve is four threes. No other lead scores as much, but a three beside it would make fifteen.
      2: Seat 2 has no six, and draws the one piece that punishes the lead.
      3: >-
        Twelve and three: five points for the threes and three for the fives.
      4: Seat 1 covers the double, and three and blank are worth one.
      5: The double makes six, for two points.
      6: Six and four are two fives. The 5-3 would have scored only one.
      7: Nothing in the hand can score, so seat 2 sheds a double.
      8: Forced. Thirteen is a multiple of neither number.
      9: Five and one make two threes.
      10: >-
        Laid this way round it makes ten, for two points; the other way would make two, for none. Going out
        adds one, and seat 2 still leads by 12 to 10.
