format: 1
title: Drawing by choice
about: >-
  Foster lets a player draw while holding a piece that fits. Seat 2 uses the right to stop an opponent who is
  about to go out.
constructed: yes
ruleset: 1914-draw
hands:
  - deal:
      - 5-2 4-3 3-1 2-1 2-0 1-1 1-0
      - 6-6 6-2 6-1 5-5 4-4 4-2 4-1
    stock: 3-3 5-3 6-0 6-3 5-4 6-5 3-2 5-1 2-2 5-0 6-4 0-0 4-0 3-0
    leader: 1
    moves: >-
      1-1 1-6 1-2 6-6 2-0 6-2 2-5 5-5 0-1 1-4 4-3 draw draw 3-5 draw draw draw 5-4 4-4 draw 5-6 4-2 6-3 3-3
    notes:
      0: Seat 1 has the lead and only 26 pips. Seat 2 has 56, and three heavy doubles.
      1: Seat 1 leads from length, with three more ones.
      2: Seat 2 prepares the 6-6.
      3: Seat 1 has no six to cover it with.
      4: Twelve pips gone.
      5: Seat 1 keeps the 1-0 for this end.
      6: The only piece that fits.
      7: Seat 1 sheds seven pips, and opens a five that it cannot follow.
      8: A second heavy double gone.
      9: Seat 1's two remaining pieces are linked by a three.
      10: Seat 2 opens a four for both its other pieces.
      11: Seat 1 has one piece left, and it fits this three.
      12: This draw is forced. It brings the 3-3, which fits, but would leave the three open.
      13: >-
        This one is by choice, and the modern rules as we read them would forbid it. Seat 2 suspects the
        three, and finds a piece that will cover it.
      14: >-
        Fives at both ends. Had seat 2 laid the 3-3 instead of drawing again, it would have lost 14 points on
        the next move.
      15: Now it is seat 1 that must go to the stock.
      16: The 6-3 does not fit either, and seat 1's four pips have become 19.
      17: The third draw fits. Seat 1 could draw on, but chooses to play.
      18: It opens the four that seat 2 was waiting for.
      19: The last heavy double goes, and the 4-2 can follow.
      20: Seat 1 has neither a four nor a five.
      21: This opens a six for both the pieces that it picked up.
      22: Only the 3-3 is left, and no three is showing.
      23: >-
        Seat 1 sheds the heavier six and prepares its 3-1. That lets the 3-3 in; the 6-0 would have sent seat
        2 to the stock.
      24: The piece that seat 2 declined to play at move 13 wins the hand, and 10 points.
