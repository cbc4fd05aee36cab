format: 1
title: Going out, and losing
about: >-
  In Foster's game for two pairs, going out only stops the play. The pairs then compare their pips, so a heavy
  partner can turn it into a loss.
constructed: yes
ruleset: 1914-block
hands:
  - deal:
      - 6-2 5-5 3-2 3-0
      - 6-1 6-0 5-3 2-1
      - 4-4 4-0 2-2 2-0
      - 6-6 5-0 3-1 1-0
    stock: 0-0 4-3 4-2 6-4 5-1 6-5 3-3 6-3 5-4 4-1 1-1 5-2
    leader: 1
    moves: 5-5 5-3 pass 5-0 3-2 0-6 2-2 6-6 2-6 6-1 pass 1-3 3-0
    notes:
      0: >-
        Four pieces each, and twelve out of play. Seats 1 and 3 are partners, and seat 3 holds only even
        numbers.
      1: Seat 1 uses the free lead to shed its heaviest piece, a double with no five to support it.
      2: Seat 2's only five.
      3: A warning to seat 1 that its partner may be left with a full hand.
      4: The heavier of the two pieces that fit, with the 1-0 to follow.
      5: Seat 1 covers the three that its partner lacks, and keeps a piece for each end.
      6: Seat 2 sheds six pips, and keeps a piece for each end too.
      7: Seat 3's only play of the hand.
      8: The opposing pair loses twelve pips at a stroke.
      9: Seat 1 is down to one piece. But sixes at both ends cover the two, which its partner could have used.
      10: Seat 2 is down to three pips.
      11: Seat 3 still holds 14.
      12: Seat 4 keeps a single pip, and does not mind who goes out.
      13: Seat 1 must play, and goes out. Its side holds 14 pips against 4, so the opponents score 10.
