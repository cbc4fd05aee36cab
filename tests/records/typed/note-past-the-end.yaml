format: 1
ruleset: 1914-block
title: Foster's hand
hands:
  - deal:
      - 5-4 5-3 5-2 5-0 4-4 4-0 2-0
      - 6-6 6-4 6-3 6-1 6-0 5-1 1-1
    leader: 1
    moves: 5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0
    notes:
      30: A good move.
