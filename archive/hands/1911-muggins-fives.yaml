format: 1
title: Going out, and still scoring less
about: >-
  Most of the points in this hand are made during the play. Seat 2 goes out, yet seat 1 has the better of the
  hand by 30 to 25.
constructed: yes
ruleset: 1911-muggins
hands:
  - deal:
      - 6-4 4-4 4-2 3-3 3-0
      - 6-3 6-2 4-1 4-0 3-1
    stock: 5-5 0-0 6-5 5-0 1-1 5-2 5-1 2-2 5-3 6-1 6-6 6-0 1-0 4-3 5-4 2-0 3-2 2-1
    leader: 1
    moves: 6-4 6-3 3-3 3-1 4-4 1-4 4-2@4-1 2-6 draw draw draw 6-5 4-0
    notes:
      0: Five pieces each, and a free lead, so the leader can look for a piece that scores by itself.
      1: Ten pips, ten points. On the scale of 1869 the same lead would score two.
      2: Four pieces fit, and none makes a multiple of five.
      3: The double counts six, and with the four makes ten. The 4-2 would have scored only five.
      4: Covering the double leaves one and four, for five points.
      5: Nine, and no score, but a double's eight is a good base to build on.
      6: Twelve. Both ends now ask for a four, and they are not worth the same.
      7: Laid on the single four, it leaves two and eight, for ten. On the double it would have made six.
      8: Fourteen. Seat 2 keeps the 4-0 for the double.
      9: The 3-0 does not fit, and the first piece drawn is a heavy one.
      10: The 0-0 adds no pips, but does not fit either.
      11: A six, which ends the drawing.
      12: Thirteen, and the five now showing is just what seat 2 needs.
      13: The last piece scores five from the ends. Seat 1's 13 pips are then rounded up to 15.
