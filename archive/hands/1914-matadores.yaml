format: 1
title: Sevens and matadores
about: >-
  Here a five asks for a two, a four for a three, and a six for a one. A blank asks for a seven, which no
  piece has, so only a matadore can follow it.
constructed: yes
ruleset: 1914-matadore
hands:
  - deal:
      - 6-1 6-0 5-4 5-1 4-1 2-1 1-0
      - 5-5 5-2 3-3 2-2 2-0 1-1 0-0
    stock: 5-3 6-5 4-0 3-0 5-0 4-3 4-2 3-2 4-4 6-4 6-6 3-1 6-3 6-2
    moves: 5-5 2-1 2-2 5-4 3-3 4-1 2-5 6-0 2-0 1-6 1-1 draw draw 6-5 0-0@6-5
    notes:
      0: Seat 1 has one matadore, the 6-1. Seat 2 has two, the 5-2 and the 0-0.
      1: The double lies in line and counts as a plain five. Both ends ask for a two.
      2: Two and five make seven. The new end, a one, asks for a six.
      3: Seat 2 could use a matadore, but saves both while an ordinary piece fits.
      4: Five on two, and the heaviest piece in the hand is gone.
      5: Three on four. The end is still a three, so now it asks for a four.
      6: Ones at both ends, and seat 1 holds the 6-0 for them.
      7: >-
        With no six, seat 2 spends a matadore. It may face either way, and the five is left out to suit the
        2-0.
      8: A blank closes this end to everything but a matadore.
      9: Seat 2 closes the other end too, safe in holding the 0-0.
      10: >-
        Seat 1 must give up its only matadore. It leaves the six out, since both its other pieces have a one.
      11: Seat 2's last piece is a matadore, so nothing can stop it.
      12: >-
        Seat 1 needs a six or a matadore. Foster mentions no drawing here; we borrow it from the accounts of
        1869 and 1911.
      13: The 6-5 fits, but the 5-3 drawn before it will be counted.
      14: No choice of end or number could keep a matadore out.
      15: It goes anywhere. Seat 2 scores 15, as in the Block Game.
