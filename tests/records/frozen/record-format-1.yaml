# Frozen: this record must replay to the same result in every release. Never edit it.
format: 1
ruleset: rules-format-1
readings:
- teams
hands:
- deal:
  - 7-2 6-6 6-4 5-1 3-1 2-1
  - 7-6 7-4 5-5 4-2 3-2 2-2
  - 7-5 5-3 5-2 4-3 4-1 1-1
  - 7-7 7-1 6-3 6-2 4-4 3-3
  stock: 6-1 6-5 5-4 7-3
  leader: 4
  moves: 6-2 2-1 draw draw pass 1-4 1-7 4-6 6-5 5-3 3-6 7-2 2-3 3-4 4-4 pass 6-6 pass 4-7@4-4 7-5 pass
    5-1 4-5 1-1 pass pass 1-3
- deal:
  - 7-2 7-1 6-6 5-3 3-2 1-1
  - 7-4 7-3 6-2 4-4 4-1 3-3
  - 7-6 5-4 4-3 4-2 3-1 2-1
  - 7-5 6-5 6-4 6-3 5-2 5-1
  stock: 7-7 6-1 2-2 5-5
  leader: 1
  moves: 7-1@7-7 7-3@7-7 3-1 1-5 1-1 pass draw 1-6 draw 6-7 7-5@7-7 7-2@7-6 7-4 2-2 2-4 5-2 5-3 3-3 pass
    3-4 4-6 6-6 pass 4-4 pass 4-5@4-4 5-6 2-3
- deal:
  - 7-1 6-6 6-4 6-1 5-4 3-3
  - 7-7 7-6 4-4 4-2 4-1 3-1
  - 7-3 6-3 6-2 3-2 2-2 2-1
  - 7-4 6-5 5-3 5-2 4-3 1-1
  stock: 5-5 5-1 7-2 7-5
  leader: 1
  moves: 5-4@5-5/tip 4-2 2-3 5-6@5-5 draw 6-6 6-4 3-1 draw 1-2 5-2@5-5 5-1 4-4 pass 2-7 4-3 1-6 6-7 3-6
    7-4 7-1 4-1 2-6 1-1
rules:
  set: 1-1 to 7-7
  players: 4, 2
  sides: partners
  direction: right
  deal: leave 4
  leader: lot
  opening: turn-up
  no-double: heaviest
  next-leader: winner
  matching: equal
  wild: none
  doubles: across
  ends: spinner
  stuck: draw
  reserve: last 1
  free-draw: 'yes'
  extra-turn: after-double
  play-scoring: fives
  play-points: one-each
  stake: none
  out-winner: player
  out-score: others-pips
  block-winner: fewest-pips
  block-score: all-pips
  tie: fewest-pieces
  rounding: nearest 5
  match: 3 hands
  last-pool: leave
