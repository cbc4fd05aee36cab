format: 1
title: A block that scores both hands
about: >-
  In the Britannica's usual game, the winner of a block scores every pip left, its own included. After much
  drawing, a margin of five pips is worth 79 points.
constructed: yes
ruleset: 1911-draw
hands:
  - deal:
      - 6-6 6-4 5-3 4-3 4-2 3-0 2-1
      - 6-1 5-5 5-4 4-1 4-0 3-1 2-0
    stock: 6-2 5-0 2-2 1-1 6-0 6-5 4-4 1-0 6-3 0-0 5-1 5-2 3-3 3-2
    leader: 1
    moves: >-
      6-6 6-1 6-4 4-5 5-3 1-4 4-2 2-0 3-4 0-4 draw draw draw draw draw draw draw 4-4 draw draw draw draw draw
    notes:
      0: Seat 1 has drawn the lead and may open with any piece. Six of the seven fours are in the two hands.
      1: The heaviest piece, as the article says that a leader generally chooses.
      2: Seat 2's only six opens a one for 4-1 and 3-1.
      3: Ten more pips gone, with two fours to follow.
      4: Seat 2 prepares its 5-5.
      5: Seat 1 covers the five, and the 5-5 will never be laid.
      6: Seat 2 keeps a piece for each end.
      7: >-
        Seat 1 too stays clear of the stock: all three of its pieces fit.
      8: The blank suits the 4-0.
      9: Five fours are down. Seat 1 does not hold either of the others.
      10: Fours at both ends, and only the 4-4 can match them. Seat 2 is sending its opponent to the stock.
      11: Seat 1 had six pips. It must now draw until the 4-4 turns up.
      12: Every piece drawn will count for the winner, whichever of them that is.
      13: The 2-2 is a double, but not the one that is wanted.
      14: Four draws, and still no four.
      15: For all seat 1 knows, seat 2 holds the 4-4, and the search is hopeless.
      16: The 6-5 brings seat 1 to 42 pips.
      17: There it is, with seven pieces left in the stock.
      18: The last four. Nothing can ever be played again, but the hand is not over while pieces may be drawn.
      19: The trap closes on its maker, who must draw too.
      20: Seat 2 began these draws with 14 pips, so it can afford fewer than 28 more.
      21: The 0-0 is the best piece that seat 2 could find.
      22: Thirty pips, with one piece still to take.
      23: >-
        Two pieces remain, so the game is blocked. With 37 pips against 42, seat 2 scores all 79. Under the
        reading excess it would score 5.
