format: 1
title: A divided pool
about: >-
  Five players stake a counter each. The game is blocked with two hands equally light, so they divide the
  pool, and the odd counter stays for the next hand.
constructed: yes
ruleset: 1914-pool
hands:
  - deal:
      - 6-4 5-5 5-4 2-1
      - 5-3 4-0 3-2 1-1
      - 6-0 5-1 5-0 3-3
      - 5-2 4-4 3-1 0-0
      - 6-5 4-3 4-2 2-2
    stock: 6-6 3-0 1-0 2-0 6-3 6-1 4-1 6-2
    leader: 1
    moves: 5-5 5-3 3-3 5-2 2-2 2-1 1-1 1-5 3-1 5-6 6-4 4-0 0-6
    notes:
      0: >-
        Four each is the most that five players can take and still leave eight. Four of those eight are sixes.
      1: A free lead. Seat 1 sheds a heavy double and has another five to follow.
      2: Seat 2's only move takes away eight of its 19 pips.
      3: Three pieces fit, and the double is the hardest to place later.
      4: The heavier of two choices. Pips matter only if the game is blocked.
      5: Seat 5 keeps a piece for each end.
      6: Forced, and it leaves seat 1 with 19 pips on two pieces.
      7: Seat 2 keeps the 3-2 for the other end.
      8: Seat 3 opens a five for its 5-0.
      9: This takes away the three that seat 2 was keeping a piece for.
      10: And this takes away seat 3's five, while shedding eleven pips.
      11: Seat 1 is the first to be down to one piece, and it fits this four.
      12: The four is covered at once. Seat 2 is left with five pips.
      13: >-
        Seat 3 keeps the lighter 5-0, and nobody has a one or a six. It ties with seat 2, and each takes two
        of the five counters. The 5-0 here would have let seat 1 go out.
