format: 1
title: The last two pieces stay down
about: >-
  With four players the boneyard is small, and its last two pieces may not be drawn. Once it has shrunk to
  those, today's game passes and blocks just as the old ones did.
constructed: yes
ruleset: modern-draw
hands:
  - deal:
      - 6-5 6-3 6-0 5-5 4-1
      - 6-6 4-0 3-2 1-0 0-0
      - 5-3 5-0 4-2 3-3 1-1
      - 6-4 5-1 4-4 4-3 3-0
    stock: 3-1 2-2 6-1 5-4 5-2 2-1 6-2 2-0
    moves: 6-6 draw draw draw 6-1 6-4 1-4 4-0 4-2 0-3 3-6 2-3 3-3 3-4 6-5 draw 5-4 draw draw pass 4-4
    notes:
      0: >-
        Five each leaves eight pieces, of which six may be drawn. Seat 2 has both the lead and the lightest
        hand.
      1: That was more than half of seat 2's pips.
      2: Seat 3 has no six, and goes to the boneyard on its first turn.
      3: The 2-2 is seat 3's third double.
      4: A six at the third try. Half of what can be drawn has already gone.
      5: Seat 3 has laid a piece and still holds two more than it was dealt.
      6: Seat 4 sheds ten pips and opens a four for 4-4 and 4-3.
      7: >-
        The 4-1 is the only piece that fits. Laid this way it leaves a single number for the next player to
        match.
      8: Seat 2 has one four, and it opens a blank for 1-0 and 0-0.
      9: Seat 3 covers the last open four, so the 4-4 must wait, and prepares its 2-2.
      10: Forced. It takes away the blank that seat 2 was counting on.
      11: Also forced. Seat 1 has two more sixes, but 27 pips.
      12: Seat 2 is left with a single pip, and would now welcome a block.
      13: With so many pieces seat 3 can hardly go out, and can only shed what it can.
      14: Seat 4 makes a second attempt to prepare the 4-4.
      15: The heavier six goes, and the five is opened for the 5-5.
      16: Seat 2 has two pieces and neither fits. A heavy draw could spoil its hand.
      17: >-
        Nine pips come and go. Seat 2 makes both ends fours, knowing that only the 4-4 is left to match them.
      18: Seat 3 must draw, although the one piece that could help is in seat 4's hand.
      19: That leaves two pieces in the boneyard, and they are never drawn.
      20: >-
        The only pass of the hand. Under the reading empty-boneyard, seat 3 would have to take 6-2 and 2-0 as
        well.
      21: >-
        All seven fours are down, so the game is blocked. The others hold 55 pips between them, and seat 2
        deducts its one.
