format: 1
title: The largest score, twenty
about: >-
  Seats 1 and 3 play against seats 2 and 4. The hand reaches the position that the book gives as the best
  possible, with 6-6 at one end and 4-4 at the other.
constructed: yes
ruleset: 1869-all-fives
hands:
  - deal:
      - 6-4 4-4 4-3 4-2 3-2
      - 6-3 6-0 5-5 3-1 3-0
      - 6-5 6-1 5-4 5-0 1-0
      - 6-6 6-2 3-3 2-1 0-0
    stock: 4-1 1-1 5-1 5-3 4-0 2-2 2-0 5-2
    leader: 1
    moves: 6-4 6-3 4-5 3-3 3-4 5-5 5-6 6-6 4-4 6-0 0-1 1-2 4-2 pass pass 2-6 2-3
    notes:
      0: Points come from the ends as the play goes on. Winning the hand will add only one.
      1: Ten is two fives, so two points. The book's list of scoring leads forgets this piece.
      2: Neither six can score, so seat 2 sheds the heavier.
      3: The only piece that fits makes eight.
      4: A double lies across and counts both halves, so the ends make eleven.
      5: Nine. Seat 1 opens a four for its 4-4 and 4-2.
      6: >-
        Forced, and fourteen is one short. The book says that players try to save this piece until both ends
        are fives.
      7: Covering the double takes its ten out of the count. Four and six score two points.
      8: >-
        Sixteen, and a risk: with a four at the other end, the 4-4 has not been seen.
      9: Eight and twelve make twenty, worth four points. No two ends can score more.
      10: Forced. The count falls from twenty to eight.
      11: Nine. The 5-0 would have made thirteen, so there was nothing to be had.
      12: >-
        The double still counts eight, and the two makes ten: the first points for seats 2 and 4.
      13: Twos at both ends, and seat 1's last piece has a two.
      14: Nobody draws in this game.
      15: Seat 3 is stuck with twelve pips, which will matter.
      16: Seat 4 can cover only one of the twos, but is left with no pips at all.
      17: >-
        Going out only ends the hand. The point for it goes to the lighter pair, seats 2 and 4, with 7 pips
        against 12.
