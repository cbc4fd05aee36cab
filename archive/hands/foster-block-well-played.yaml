format: 1
title: >-
  Foster's hand: B plays well
about: Foster's third ending. B chooses the 6-1 at move 6, as he says that it should, and wins 17 points.
source: foster-1914
place: pp. 605–611, The Block Game
ruleset: 1914-block
hands:
  - deal:
      - 5-4 5-3 5-2 5-0 4-4 4-0 2-0
      - 6-6 6-4 6-3 6-1 6-0 5-1 1-1
    leader: 1
    moves: 5-0 0-6 5-2 6-6 2-0 6-1 0-4 4-6 pass 1-1 pass 6-3 3-5 5-1
    notes:
      0: The same deal, with B's hand corrected from Foster's misprinted list. A is seat 1 and B is seat 2.
      1: A leads from its two longest suits, as before.
      2: B opens its own long suit.
      3: A prepares the 2-0.
      4: B sheds its heaviest piece.
      5: The ends are blank and six, and B has three sixes to choose from.
      6: Here the endings part. B opens a one, with 5-1 and 1-1 to follow, and A has none.
      7: A's only move opens the four, with B to play.
      8: >-
        Now the 6-4 covers the four instead of offering it. Foster says that both ends are sixes here, which
        is a slip: they are six and one.
      9: A has neither number, so the slip does not spoil his argument.
      10: B sheds the double while both ends are safe.
      11: A can only wait for B to open something.
      12: B can afford to open the three. Whatever A does there, the one stays open for the last piece.
      13: A saves eight pips.
      14: It fits either end. A is left with 5-4 and 4-4, which make Foster's 17.
