format: 1
title: Five players, and a leader who cannot play
about: >-
  With five at the table each has only four cards. The line starts with the card that nobody took, so even the
  leader may have to pass.
constructed: yes
ruleset: 1762-cards
hands:
  - deal:
      - 6-1 3-3 3-2 1-1
      - 5-4 5-2 3-1 2-1
      - 6-5 5-1 4-4 4-2
      - 5-3 4-3 4-1 2-2
      - 6-6 6-4 6-3 6-2
    stock: 5-5
    leader: 1
    moves: pass 5-2 2-4 5-3 4-6 3-3 3-1 6-5 1-4 pass pass 5-4 4-4 4-3 3-6 6-1 1-2
    notes:
      0: The card turned up is 5-5, so there is only one number to match. Seat 5 holds nothing but sixes.
      1: >-
        Today's leader always lays the first piece. Here the luck of the last card can cost the leader the
        very first turn.
      2: >-
        Seat 2 now has a card ready for each end: 2-1 for this one, and 5-4 for the other.
      3: Seat 3 holds two fives, but prefers to open a four for the awkward 4-4.
      4: Three cards fit. This choice leaves both 4-3 and 4-1 playable, and the 4-3 at either end.
      5: >-
        Whatever seat 5 lays will open a six, which suits all its other cards. This one also covers the four
        that seat 3 wanted.
      6: In at last, with three cards that fit. The double is the one least likely to get another chance.
      7: The only move, but a welcome one, since the 2-1 can follow it.
      8: Seat 3 takes away seat 5's number, and keeps a 5-1 that fits both ends.
      9: Forced. The ends are now two numbers that neither of the next two players holds.
      10: A hand of one number is strong only while that number shows.
      11: Seat 1 has had three turns and laid one card.
      12: >-
        Whichever way round this goes, the 2-1 will not fit. Seat 2 must hope that someone opens a one or a
        two.
      13: Seat 3 has been waiting for this since move 3, and is also down to one card.
      14: The last four, so only this end is alive. Three players now hold a single card each.
      15: Seat 5 gets back to the sixes, but one of them, the 6-1, is still in another hand.
      16: >-
        Seat 1 has no choice. Seats 2 and 3 are both waiting for a one, and the order of the seats will
        decide.
      17: >-
        Seat 5 is caught with 20 pips and seat 1 with 7, yet each pays two counters. Only the number of cards
        matters.
