format: 1
title: A fortress with four arms
about: >-
  All 28 pieces are dealt. Nothing but sixes may be played until the 6-6 has an arm on every side; after that,
  with four ends open, hardly anyone has to pass.
constructed: yes
ruleset: 1914-sebastopol
hands:
  - deal:
      - 6-6 5-3 5-2 5-1 4-4 4-1 3-0
      - 6-1 6-0 5-4 4-3 4-0 3-2 2-2
      - 6-5 6-4 6-3 5-5 1-1 1-0 0-0
      - 6-2 5-0 4-2 3-3 3-1 2-1 2-0
    moves: >-
      6-6 6-0 6-5 6-2 pass 6-1 5-5 1-3 5-1 2-2 3-6 0-5 5-3 3-4 1-1 4-2 1-4 4-5 6-4 2-0 4-4 2-3 0-0 3-3 5-2 0-4
    notes:
      0: Seat 1 holds the 6-6 and no other six, which is a poor start in this game.
      1: Both sides and both tips of the double must now be filled.
      2: The first arm. Nobody may add to it yet.
      3: Seat 3 has three sixes, and picks the one that prepares its 5-5.
      4: The third arm, on one tip of the double.
      5: Seat 1 has four pieces that match the arms, but the cross is not complete.
      6: The fourth arm. From here on, any of the four ends may be played to.
      7: Seat 3 gets its heavy double away at the first chance.
      8: Seat 4 opens a three for its 3-3.
      9: >-
        With four ends there is a wide choice: four of seat 1's six pieces fit.
      10: Seat 2 sheds its only double. It has lost no turn, and is ahead of the leader.
      11: Seat 3 opens a six, and holds the only one left. That arm is now its own.
      12: The three has gone, so the 3-3 must wait.
      13: Seat 1 sheds eight pips and opens a three again.
      14: Seat 2 covers it before seat 4's turn.
      15: Seat 3 keeps the 6-4 in reserve, as nobody can take its arm.
      16: Two arms now show a two.
      17: Seat 1 prepares its 4-4.
      18: Seat 2 covers the four with its heaviest piece, and keeps two pieces with four different numbers.
      19: The reserve has to be spent, since nothing else fits.
      20: Seat 4 has two twos, and another two stays open for the second.
      21: The four that seat 3 opened lets the double out after all.
      22: Seat 2's last piece, the 4-0, fits two different arms. Both would have to be covered to stop it.
      23: This leaves the blank open; the 1-0 would have covered it.
      24: The 3-3 goes at last.
      25: Seat 1 could cover the blank but not the four, so it sheds its heavier piece.
      26: >-
        Only three pieces are left in the other hands, worth seven points. Four arms let almost everything be
        played.
