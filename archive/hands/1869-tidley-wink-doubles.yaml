format: 1
title: Two pieces in one turn
about: >-
  With three pieces each, a double and a piece to follow it are two thirds of a hand. Two players have such a
  pair here.
constructed: yes
ruleset: 1869-tidley-wink
hands:
  - deal:
      - 5-4 5-3 5-1
      - 6-6 6-1 4-1
      - 4-4 4-2 3-3
      - 5-2 3-1 1-1
    stock: 5-0 1-0 3-0 4-3 0-0 2-2 4-0 2-0 5-5 6-5 3-2 2-1 6-3 6-4 6-0 6-2
    moves: 6-6 6-1 pass 1-1 1-3 3-5 pass pass 5-2
    notes:
      0: Seat 2 holds 6-6 and 6-1, and seat 4 holds 1-1 and 3-1. Seat 3's doubles are 4-4 and 3-3.
      1: The highest double leads, and its player keeps the turn to add a piece to it.
      2: Seat 2 is down to one piece before anyone else has played.
      3: Seat 3 has a pair of its own in 4-4 and 4-2, but needs a four to show.
      4: The 3-1 fits too, but laying the double first gets both away.
      5: The extra piece must go on the double just laid.
      6: Seat 1's only move opens a five, which suits both its other pieces and one of somebody else's.
      7: Seat 2 opened a one for its 4-1, but seat 4 has covered it.
      8: Seat 3 ends without having laid a piece.
      9: Out in two turns. Seat 4 calls the name of the game, and no pips are counted.
