format: 1
ruleset: 1911-draw
readings: [no-drawing]
rules: {tie: share}
hands:
  - deal:
      - 6-2 6-1 6-0 5-1 4-4 2-2 1-1
      - 6-6 5-4 5-3 5-2 3-3 2-1 0-0
    leader: 2
    moves: 6-6 6-1 1-2 2-2 2-5 6-2 5-4 4-4
