format: 1
title: One block, two ways to count it
about: >-
  With half the set out of play, most hands for two are blocked. This one scores 11 by the modern rule that we
  borrow, and would score 21 under the reading full-count.
constructed: yes
ruleset: 1780-twenty-eight
hands:
  - deal:
      - 6-1 5-5 4-4 4-3 3-3 2-0 1-1
      - 6-2 6-0 5-2 5-1 5-0 4-0 1-0
    stock: 2-1 5-4 2-2 4-1 6-5 6-3 5-3 6-4 3-1 6-6 0-0 4-2 3-2 3-0
    moves: 5-5 5-0 0-2 2-6 6-1 5-2 1-1 1-0 pass 0-6
    notes:
      0: >-
        Seat 1 has four doubles and seat 2 has none. Without drawing, a hand of few numbers can never be
        mended.
      1: The highest double must be led, though seat 1 has no other five.
      2: Seat 2 has three fives to choose from, and opens the blanks, of which it holds three more.
      3: The only piece that fits, and seat 1's only blank.
      4: The heaviest piece in the hand goes, and the five stays open for two others.
      5: Forced again, though it does open a one for the 1-1.
      6: >-
        Seat 2 goes on shedding weight, since a block is won by the lighter hand. Both 5-1 and 1-0 still fit
        the other end.
      7: A third move without a choice. Seat 1 is left with nothing but threes and fours.
      8: Back to the blanks, with two more in hand.
      9: Seat 1 holds no blank and no two, and seat 2 now knows it.
      10: >-
        The 4-0 would have let seat 1 in; the heavier 6-0 blocks the game. Seat 2 scores 21 less its own 10.
        St. Sernin, forty years later, would give it the whole 21.
