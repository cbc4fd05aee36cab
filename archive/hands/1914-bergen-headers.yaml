format: 1
title: Double and triple headers
about: >-
  Points come from making the two ends alike. The hand ends in a block that the lighter hand loses, because it
  holds a double.
constructed: yes
ruleset: 1914-bergen
hands:
  - deal:
      - 5-0 4-4 4-3 1-1 1-0 0-0
      - 5-3 4-2 4-0 3-0 2-1 2-0
    stock: 5-2 2-2 6-1 3-2 6-6 3-3 6-0 6-2 5-5 6-4 3-1 4-1 5-4 6-5 5-1 6-3
    moves: 4-4 4-2 4-3 3-5 5-0 2-0 0-0 0-4@0-0 0-1 1-2
    notes:
      0: Seat 1 has three doubles. They can earn triple headers, but one left in hand can lose a block.
      1: A double alone shows the same number at both ends, so the lead is a double header, worth two.
      2: >-
        The ends differ again. Anyone who could turn this two into a four would score, but only the piece just
        laid has both.
      3: Seat 1's only move. The ends could be made alike by the 3-2, which is out of play.
      4: Four of seat 2's five pieces fit and none scores, so the heaviest goes.
      5: Forced. It leaves two and blank, and seat 2 holds the piece that joins them.
      6: A double header. Making both ends twos would have scored the same, and left seat 1 with no reply.
      7: >-
        A double at one end, and the same number at the other: a triple header, worth three.
      8: Seat 2 cannot score, and lays the heavier of its blanks.
      9: Seat 1 opens a one for its last piece.
      10: >-
        Seat 2 covers it, and the game is blocked. Seat 1 has two pips against three, but they are on a
        double, so the point goes to seat 2.
