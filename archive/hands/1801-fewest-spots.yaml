format: 1
title: More pieces, fewer pips
about: >-
  Strutt says that hands are often blocked, and that the fewest pips then win. Here the winner holds three
  pieces to the loser's two.
constructed: yes
ruleset: 1801-strutt
hands:
  - deal:
      - 6-2 5-3 5-0 4-3 3-0 2-2 1-0
      - 5-5 4-4 4-2 3-1 2-1 2-0 1-1
    stock: 6-5 4-1 3-2 4-0 5-1 6-6 6-3 3-3 6-0 6-4 5-2 5-4 6-1 0-0
    leader: 1
    moves: 2-2 2-1 2-6 1-1 1-0 0-2 pass 2-4 4-3 3-1
    notes:
      0: Seat 1 has won the cut, and may lead any piece. Seat 2 has three doubles.
      1: With a free choice, seat 1 leads its only double, the piece that is hardest to place later.
      2: Seat 2 has three twos, and opens a one for 3-1 and 1-1.
      3: The heavier of the two pieces that fit. Neither player has another six, so this end is dead.
      4: One double gone, but it is the lightest of the three.
      5: Forced. Seat 1 has two more blanks to follow it.
      6: Seat 2's only blank takes that hope away.
      7: Strutt never mentions passing, but the undealt pieces stay hidden, so there is nothing else to do.
      8: Seat 2 opens a four for the 4-4.
      9: Seat 1 gets there first, and sheds seven pips that will decide the game.
      10: Nobody has a one or a six. Three pieces with 16 pips beat two doubles with 18, and no score is kept.
