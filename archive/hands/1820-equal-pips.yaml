format: 1
title: Equal pips, and fewer pieces win
about: >-
  St. Sernin is our earliest witness to say what happens when the lightest hands are equal. Under the modern
  rules as we play them, nobody would win this block.
constructed: yes
ruleset: 1820-sulking
hands:
  - deal:
      - 5-2 4-4 4-0 2-2 2-0 0-0
      - 6-4 6-2 6-0 5-4 5-3 3-1
      - 6-1 5-5 4-1 3-0 2-1 1-1
    stock: 3-3 6-5 5-0 5-1 3-2 1-0 4-3 6-3 4-2 6-6
    moves: 5-5 5-2 2-6 6-1 pass 5-4 1-1 4-4 4-6 1-4 4-0 0-6
    notes:
      0: >-
        Three players take six each, a number that we borrow from Strutt. Nobody has the 6-6, so the 5-5 is
        called.
      1: It is seat 3's only five.
      2: Seat 1 opens a two for 2-2 and 2-0.
      3: Seat 2 covers it, and opens a six, holding two more.
      4: Forced, but seat 3 has three more ones.
      5: This is what the translation calls sulking. With more than two players, nobody draws.
      6: Seat 2 has the heaviest hand, and sheds the heaviest piece that fits.
      7: The double goes, and the one stays open for two more.
      8: Eight pips gone, which leaves seat 1 with only ten.
      9: Another ten pips shed, and a six opened for the 6-0.
      10: Seat 3 lays the heavier of its ones, and keeps six pips on two pieces.
      11: >-
        Seat 1 also keeps six pips, but on three pieces. The 0-0 weighs nothing, but counts as a piece, and
        that will decide the hand.
      12: >-
        Sixes at both ends block the game. Seat 3 wins on fewer pieces, and scores the others' 18 pips with
        nothing deducted.
