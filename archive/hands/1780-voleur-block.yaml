format: 1
title: A block, and a partner's burden
about: >-
  Seats 1 and 3 play against seats 2 and 4. Seat 2 ends with the lightest hand at the table and still loses,
  because partners count their pips together. That reckoning is borrowed from 1914.
constructed: yes
ruleset: 1780-piquet-voleur
hands:
  - deal:
      - 6-6 6-4 6-1 5-3 5-0 1-1
      - 3-3 2-2 2-1 2-0 1-0 0-0
      - 6-2 5-1 4-3 4-1 3-2 3-0
      - 6-5 5-5 5-4 5-2 4-4 4-2
    stock: 6-0 3-1 6-3 4-0
    moves: 6-6 pass 6-2 6-5 5-3 3-3 3-4 4-4 4-6 2-2 2-3 pass 6-1 1-0 0-3
    notes:
      0: >-
        The partners in seats 2 and 4 could hardly differ more: 16 pips and 51. Two threes are among the four
        pieces out of play.
      1: Seat 1 has two more sixes, so the forced lead suits it.
      2: Seat 2 has nothing above a three. Everyone, friend or foe, now knows that it has no six.
      3: Seat 3's only six. The other side of the double stays open for its partner.
      4: Seat 4 covers the number on which its partner passed, sheds eleven pips, and opens its own best suit.
      5: Seat 1 covers the five before seat 4 can come back to it, and uses the heavier of its two fives.
      6: Four pieces fit, and this is both a double and the heaviest.
      7: Seat 3 sheds its heaviest piece, and keeps something for each end.
      8: Every piece but the 5-5 fits. Seat 4 takes the chance to lose a double.
      9: >-
        Forced, and useful: the next player is known to have no six.
      10: Seat 2 is confined to the other end, where the double keeps the two open for its other twos.
      11: Seat 3's only move covers the two, a number that both opponents hold.
      12: Seat 4 still has 32 pips. Seat 3 notes that it has no three.
      13: Forced. Seat 1 is down to seven pips.
      14: >-
        Seat 2 opens a blank for 2-0 and 0-0. Its own hand is light, but it can do nothing for its partner's.
      15: >-
        The 3-0 fits either end. Seat 3 makes both ends threes, which the next player is known to lack, and
        nobody else has one. The teams hold 18 and 37, so seat 2's five pips are no help.
