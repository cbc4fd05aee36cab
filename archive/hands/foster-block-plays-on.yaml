format: 1
title: >-
  Foster's hand: A plays on
about: >-
  Foster's second ending. A turns the 4-0 the other way and keeps the game open, which turns a win of 7 into a
  loss of 8.
source: foster-1914
place: pp. 605–611, The Block Game
ruleset: 1914-block
hands:
  - deal:
      - 5-4 5-3 5-2 5-0 4-4 4-0 2-0
      - 6-6 6-4 6-3 6-1 6-0 5-1 1-1
    leader: 1
    moves: 5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 0-4 pass 4-5 5-1 pass 1-1 pass 1-6 pass 6-3
    notes:
      0: The same deal, with B's hand corrected from Foster's misprinted list. A is seat 1 and B is seat 2.
      1: A leads from its two longest suits, as before.
      2: B opens its own long suit.
      3: A prepares the 2-0.
      4: B sheds its heaviest piece.
      5: The ends are blank and six, and B has three sixes to choose from.
      6: The same blunder as in the first ending.
      7: A has three pieces left to B's four.
      8: B has no four and no blank, so A can choose how the game goes on.
      9: Here the endings part. On the blank, the 4-0 makes both ends fours, and A still holds a four.
      10: B is shut out for one more turn.
      11: A must play while it can, and has to open a five.
      12: B's only five leads into its ones, and from there to its sixes.
      13: A's last piece, the 5-3, is one turn too late for the five.
      14: The double goes first, while the one is showing.
      15: Nothing has changed for A.
      16: B's pieces form a chain, each opening the way for the next.
      17: A needs a three or a five.
      18: The three appears only as B goes out. B scores the eight pips of the 5-3.
