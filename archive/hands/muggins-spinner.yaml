format: 1
title: Four ends to add up
about: >-
  In Foster's variation the first double can be played to at its tips as well. More ends make larger totals,
  and this one hand yields 100 points between the two players.
constructed: yes
ruleset: 1914-muggins
readings: [spinner]
hands:
  - deal:
      - 6-2 6-1 5-2 4-3 4-2 2-0 1-0
      - 6-4 5-5 5-3 5-0 3-3 3-1 3-0
    stock: 6-3 6-5 1-1 6-6 5-1 4-0 0-0 6-0 2-2 2-1 3-2 4-1 5-4 4-4
    moves: 5-5 5-2@5-5 5-3@5-5/tip 3-4 4-6 2-4 5-0@5-5/tip 6-1 1-3 0-2 3-3 2-6 3-0
    notes:
      0: Seat 2 has the 5-5 and two more fives, so it can choose how the arms grow.
      1: Ten points. The tips are open at once, but add nothing until they are played to.
      2: The double is covered on one side only, so it still counts ten. The total is twelve.
      3: >-
        On a tip, the three joins the count and the double stays in it: fifteen. On the other side it would
        have made five.
      4: Sixteen. Nothing in seat 1's hand could score.
      5: Eighteen. Seat 2 sheds its heaviest piece and saves the 5-0.
      6: Ten, six and four make twenty, the most that two ends could ever give.
      7: A blank on the second tip leaves the total as it was, so seat 2 scores the same twenty.
      8: Changing the six to a one takes off exactly five, and fifteen still scores.
      9: Seventeen. Seat 2 opens a three for both its last pieces.
      10: Nineteen. Seat 1 has no three with which to cover it.
      11: A later double counts both halves, but opens no tips. The total is 22.
      12: Forced, and 26 is just six too many.
      13: >-
        Covering the 3-3 takes those six away, for twenty more. Seat 1's single pip is rounded down to
        nothing.
