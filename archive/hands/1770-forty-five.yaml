format: 1
title: Forty-five pieces
about: >-
  The rules of 1762 with pieces up to nine. The hands are twice as large, and for a long time everyone can
  play; the winner is the one who keeps the last piece of a number. The deal and the rules of play are a
  reconstruction.
constructed: yes
ruleset: 1770-nines
hands:
  - deal:
      - 9-8 8-7 8-6 7-4 6-4 6-1 5-1 4-3
      - 9-7 9-1 7-6 7-1 5-4 4-4 4-2 3-1
      - 9-3 8-4 7-7 7-3 6-2 5-5 3-3 1-1
      - 7-5 7-2 6-6 6-5 6-3 3-2 2-2 2-1
      - 9-6 9-5 9-4 9-2 8-3 5-3 5-2 4-1
    stock: 8-5 9-9 8-2 8-8 8-1
    leader: 1
    moves: >-
      5-1 1-7 7-7 7-2 2-9 8-6 6-7 7-3 3-6 9-5 6-4 4-4 5-5 5-6 6-9 9-8 4-2 2-6 6-6 8-3 3-4 4-5 pass 5-7 pass
      6-1 7-9 1-1 1-2 9-4 4-7 pass pass 2-2 2-5 7-8
    notes:
      0: >-
        Forty pieces are dealt and 8-5 is turned up. Four stay face down, three of them eights, so counting is
        less certain than in 1762. Each number is on nine pieces.
      1: With three eights in hand, seat 1 leaves the eight open and spends its only five.
      2: Seat 2 has no eight. Of its three ones it picks the 7-1, having two more sevens.
      3: Seat 3 was dealt four doubles. With nine numbers about, each will fit even less often than in 1762.
      4: Seat 4 steers towards the twos, of which it holds three more.
      5: >-
        The first nine, a number that we know for these years only from the dictionary of 1771. Seat 5 has
        three more.
      6: Seat 1 opens a six for 6-4 and 6-1, and still has the 9-8 for the other end.
      7: Seat 2 spends its only six, and keeps a 9-7 that fits both ends.
      8: Seat 3 opens a three, hoping that it will still be there for the 3-3.
      9: It lasts one turn. Seat 4 has the same idea for its 6-6.
      10: Seat 5 leaves the six alone. It can follow there with 9-6, or here with either of two fives.
      11: The six goes too. Four other people play between one's turns, so a prepared end seldom survives.
      12: Seat 2's only double is away, and it still has two fours to follow with.
      13: Doubles tend to go on ends that somebody else opened. This five was seat 5's.
      14: Seat 4 makes a second attempt to prepare the 6-6.
      15: Foiled by the very next player, who returns to the nines.
      16: >-
        At 17 pips this is the heaviest piece dealt, but it would have cost one counter like any other. Seat 1
        wants the eight for its 8-7.
      17: Still without an eight, seat 2 must use a four, and either one opens a number that it cannot follow.
      18: By chance, seat 3 does for seat 4 what seat 4 has twice failed to do for itself.
      19: It is also the only piece in the hand that fits. Eight of the nine sixes are now down.
      20: Forced. Three more eights lie face down, so only two are left in anyone's hand.
      21: >-
        Seat 1 holds the last six, so that end can wait. It plays at the other, and the 3-3 misses its chance
        again.
      22: The only move. With the six closed to them, four players are sharing one end.
      23: The first pass of the hand. The large hands have kept everyone in play for at least four turns each.
      24: Forced, and it leaves seat 4 with nothing but twos.
      25: Seat 5 was dealt no seven, and spent its only six at move 15.
      26: All three pieces fit. Seat 1 cashes the six and keeps two sevens, a number that is nearly used up.
      27: >-
        Seat 2 covers the seven and keeps a 9-1 that fits both ends. Both the remaining sevens are now seat
        1's.
      28: Seat 3 has shed three of its four doubles, and the 9-3 can wait.
      29: This opens the number that both of seat 4's last pieces need.
      30: >-
        It prepares the 4-1, but it lets seat 1 in. After 5-2 on the other end, seat 1 would have had to pass.
      31: The winning move. Eight sevens are down, and the ninth is seat 1's last piece.
      32: Seat 2 kept a piece for both the ends that it left at move 27, and both have been covered.
      33: The 3-3 will never be laid. Each time that a three showed, it was covered before seat 3's turn.
      34: Nothing can stop seat 1 now, but every piece laid still saves a counter.
      35: One more counter saved. The seven at the other end is out of everyone's reach.
      36: >-
        Eight pieces are left in the other hands, so the prize is eight counters. Their 62 pips play no part.
