format: 1
title: Three pieces each, and the rest to fish from
about: >-
  The earliest drawing known to this archive. With hands so small, one unlucky turn can leave a player holding
  more than was dealt.
constructed: yes
ruleset: 1820-fishing
hands:
  - deal:
      - 6-5 6-2 4-1
      - 6-1 4-0 1-0
    stock: 2-2 6-6 5-4 4-3 3-3 5-2 5-1 0-0 3-1 6-0 3-0 4-2 5-5 4-4 5-0 2-0 3-2 1-1 6-3 6-4 5-3 2-1
    moves: 6-5 6-1 1-4 4-0 draw draw draw 5-4 0-1
    notes:
      0: >-
        Twenty-two pieces stay in the stock. Neither player has a double, which St. Sernin does not provide
        for.
      1: The heaviest piece leads instead, by a rule borrowed from Foster.
      2: Seat 2's only move, and it opens a one for the 1-0.
      3: Seat 1 is down to one piece after two turns.
      4: So is seat 2, whose last piece fits this blank.
      5: The 6-2 fits neither end. With three or four players seat 1 would sulk; with two it must fish.
      6: >-
        The worst catch in the stock: twelve pips that do not fit.
      7: A five at last. Seat 1 now holds more pieces than it was dealt.
      8: Only a blank could have covered the end that matters.
      9: Seat 2 scores 24, nearly a quarter of the match, and 16 of them were fished up.
