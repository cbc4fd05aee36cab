# Constructed. Every key of a record of what was seen, in each of the ways that it may be written.
format: 1
ruleset: 1914-draw
date: Christmas Eve, 2026
players: [Ann, Bo]
hands:
  - deal:
      Ann: 6-6 6-5 5-4 4-3 3-2 2-1 1-0
      Bo: ?
    stock: ? 0-0
    leader: Ann
    moves: 6-6 6-4 4-5 5-3 3-4 draw draw draw(4-4) 4-4 6-5 5-2 2-3 3-1 1-2 2-0 0-1
    left: [none, 0-0 2-2 1-1 6-0]
    scores: {Ann: 13, Bo: 0}
  - left: [6-3 2-2, ""]
  - deal: ["5-5 ? ? ? ? ? ?", unknown]
    leader: 1
    moves: 5-5 5-0 draw(0-0) 0-0
rules:
  set: 0-0 to 6-6
  players: 2
  direction: left
  deal: 7 each
  leader: lot
  opening: any-piece
  matching: equal
  stuck: draw
  free-draw: yes
  out-winner: player
  out-score: others-pips
  block-winner: fewest-pips
  block-score: difference
  match: 100 points
