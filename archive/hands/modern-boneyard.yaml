format: 1
title: One piece from winning, and sent to the boneyard
about: >-
  Drawing makes a hand swing. Seat 1 is down to a single piece, cannot lay it, and ends by losing 22 points
  where a pass would have cost 6.
constructed: yes
ruleset: modern-draw
hands:
  - deal:
      - 6-6 5-4 5-2 5-1 4-4 4-3 2-2
      - 6-2 6-1 4-2 3-3 3-1 3-0 2-0
    stock: 5-5 6-0 4-0 4-1 6-3 6-5 2-1 0-0 1-0 3-2 5-0 1-1 5-3 6-4
    moves: 6-6 6-2 2-2 6-1 2-5 1-3 3-4 4-2 5-4 2-0 4-4 0-3 draw draw draw 4-0 3-3
    notes:
      0: >-
        The fourteen undealt pieces are the boneyard. Unlike the stock of 1780, all but two of them can come
        into play.
      1: The highest double must be led, although it is seat 1's only six.
      2: The heavier of two sixes, with two more twos to follow it.
      3: Seat 1 sheds a double and keeps the 5-2 for the same end.
      4: Seat 2 now has a piece for each end, which is the surest way to stay out of the boneyard.
      5: Seat 1 opens a five. Its 5-1 now fits both ends.
      6: Forced, but it opens a three for 3-3 and 3-0.
      7: Seat 1 covers the three and prepares its 4-4. All three of its pieces now fit.
      8: The only move takes the four away again.
      9: Seat 1 makes a second four for the double, and is left with no two.
      10: Seat 2 has no four to cover it with. The blank suits the 3-0.
      11: One piece left, but the 5-1 fits neither end.
      12: Seat 2 is down to one piece too, and has opened the very number that it needs.
      13: In 1780 seat 1 would pass, and lose just six pips. The first piece drawn adds ten more.
      14: No four and no three, so seat 1 must go on. A player cannot stop drawing to cut a loss.
      15: The 4-0 fits, and the drawing ends.
      16: >-
        It must be laid, and it goes on the wrong end: the three stays open.
      17: Sixteen of the 22 points were picked up in seat 1's last turn.
