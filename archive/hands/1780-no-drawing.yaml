format: 1
title: A pass, where today one would draw
about: >-
  The set is the modern one, but the fourteen undealt pieces are never touched. Seat 1 is twice unable to
  play, and loses the lead in the race to go out. The deal, the lead and the score are borrowed from the
  modern game.
constructed: yes
ruleset: 1780-twenty-eight
hands:
  - deal:
      - 6-6 6-2 5-5 4-2 3-2 3-0 2-0
      - 6-4 6-3 6-1 5-0 4-3 4-0 1-0
    stock: 2-1 0-0 5-2 5-4 5-1 6-5 4-1 6-0 3-3 4-4 3-1 1-1 2-2 5-3
    moves: 6-6 6-4 6-2 4-3 2-4 3-6 pass 6-1 pass 4-0 0-3 1-0 3-2 0-5
    notes:
      0: Five of the seven new pieces with a blank are in play. Half the set stays face down for good.
      1: >-
        The borrowed rule leaves no choice, but twelve pips are a good thing to be rid of now that pips are
        scored.
      2: Seat 2 has three sixes. This is the heaviest, and there are two more fours to follow it.
      3: >-
        Seat 1 opens its best number: it holds three more twos.
      4: With no two, seat 2 must use a four, and chooses the one that prepares the 6-3.
      5: Four pieces fit. Seat 1 sheds the heaviest, but is left with no four to follow it.
      6: Seat 2 leaves the four and brings back the six, with a piece in hand for each.
      7: >-
        Today seat 1 would draw until something fitted. In 1780 the turn is lost, and seat 2 learns two
        numbers that are safe.
      8: Seat 2 keeps the safe four open, and is left with three blanks.
      9: Now ones are known to be safe as well. Seat 1 led, but has four pieces to seat 2's three.
      10: The first blank of the hand. It is a number like any other, and only another blank will match it.
      11: Either blank would do. This one opens a three for the 3-2.
      12: Forced, but it opens a blank for the last piece.
      13: >-
        A mistake. Covering the blank with 2-0 would have shut seat 2 out, and the block that followed would
        have cost only 5.
      14: >-
        The first five of the hand appears on the last move, too late for the 5-5. That double makes ten of
        the twelve points.
