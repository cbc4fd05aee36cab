format: 1
title: Foster's five plays at Muggins
about: >-
  Foster shows how the ends are counted with these five pieces, and draws them in a diagram. He gives no
  hands, so the rest of the deal is ours, and the record stops where he does.
source: foster-1914
place: pp. 605–611, Muggins
ruleset: 1914-muggins
hands:
  - deal:
      - 6-2 5-5 4-3 4-0 3-1 2-1 0-0
      - 6-5 6-3 5-0 4-2 3-3 2-0 1-1
    stock: 6-6 6-0 1-0 6-4 5-1 4-4 3-2 5-3 5-2 6-1 4-1 2-2 5-4 3-0
    moves: 5-5 5-0 0-0 5-6 0-4
    notes:
      0: >-
        Only 5-5, 5-0, 0-0, 6-5 and 4-0 are Foster's. The other pieces, and the order of the stock, are made
        up.
      1: A double alone counts its own pips, so the lead scores ten.
      2: >-
        The double still lies at one end and counts ten. The blank adds nothing, so the second player scores
        ten too.
      3: Twice nothing is still nothing, and the same ten is scored a third time.
      4: The 5-5 is now covered on both sides and drops out of the count. Six and blank do not score.
      5: Six and four make ten again. Forty points have been scored with five pieces.
