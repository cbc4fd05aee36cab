format: 1
title: The big set with the small hands of 1762
about: >-
  We do not know how the larger set was dealt. Under the reading small-hands, more than half of it stays face
  down, and the line soon runs out of pieces that fit.
constructed: yes
ruleset: 1770-nines
readings: [small-hands]
hands:
  - deal:
      - 9-9 8-8 7-7 6-3 6-1
      - 9-7 9-1 8-6 8-3 5-1
      - 7-1 6-4 5-3 4-4 4-1
      - 7-4 5-5 3-3 3-2 1-1
    stock: 9-5 9-3 8-5 6-2 2-2 5-2 7-3 9-6 9-8 7-5 2-1 8-4 5-4 7-2 7-6 8-2 9-2 6-6 8-1 8-7 3-1 6-5 9-4 4-3 4-2
    leader: 1
    moves: 9-9 5-1 1-4 4-7 7-7 7-9 pass pass pass 9-1 1-7
    notes:
      0: >-
        Twenty pieces are dealt and 9-5 is turned up, which leaves 24 that nobody will see. Seat 1 has the
        three highest doubles.
      1: >-
        A stroke of luck: it is the only piece in the hand that fits.
      2: Seat 2 saves both its nines. The 9-1 now fits either end.
      3: Seat 3 opens a four, with 6-4 and 4-4 to follow.
      4: Seat 4's only move takes the four away. Its three doubles are still waiting.
      5: Lucky again. Seat 1 has had no choice yet, and has shed two doubles.
      6: >-
        Nines at both ends, with the 9-1 in reserve. Five other nines are unseen, and as it happens all are
        face down.
      7: In 1762 a missing number had to be in somebody's hand. Here it is more likely to be out of the game.
      8: Seat 4 holds nothing above a five.
      9: The whole table has passed, which tells seat 2 that its nine is the only one in play.
      10: Seat 2 must use it all the same, and the other end can never be played on again.
      11: >-
        The five remaining sevens are face down too. After only eight pieces laid the hand is blocked, and
        twelve counters go into the pool.
