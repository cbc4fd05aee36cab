format: 1
title: Going out for the team
about: >-
  One partner going out wins for both. Here the winner's partner is left with more pips than the two opponents
  together, and it makes no difference. That way of scoring is our choice.
constructed: yes
ruleset: 1780-piquet-voleur
hands:
  - deal:
      - 6-5 6-1 3-3 3-2 3-1 2-2
      - 6-6 6-4 6-3 5-4 4-4 4-3
      - 6-2 6-0 5-1 5-0 3-0 0-0
      - 5-3 5-2 4-1 2-0 1-1 1-0
    stock: 5-5 4-2 2-1 4-0
    moves: 6-6 6-0 0-1 6-5 5-4 1-5 4-1 1-3 3-4 5-0 0-2 2-2 4-4 2-6 pass 6-1 4-6 pass 1-1 pass 6-3
    notes:
      0: >-
        Seat 2 has the heaviest hand, 55 pips, but every piece in it has a six or a four. Seat 4, its partner,
        has no six at all.
      1: The lead tells seat 4 little, since the highest double has to be laid whatever else its holder has.
      2: Seat 3 opens its long suit, with three more blanks in hand.
      3: Seat 4 covers the opponent's blank at once, and opens a one for 4-1 and 1-1.
      4: Seat 1 closes the leader's six, and loses eleven pips in doing so.
      5: >-
        Forced, and just what seat 2 wants: three of its four remaining pieces are fours.
      6: Seat 3 would like to cover the four, but has none.
      7: >-
        Seat 4 prepares its own 1-1, but covers its partner's number. Either five would have left the four
        open.
      8: Seat 1 takes the one away, and opens a three for 3-3 and 3-2.
      9: Seat 2 covers the three before the 3-3 can be laid, and gets its four back.
      10: The only move. Seat 3 tries the blanks again.
      11: Seat 4 covers them again. It has no four left, so this time its partner's end is safe.
      12: Seat 1 has no four either, and sheds a double at the other end.
      13: The double goes while it can. The two pieces that remain are linked by a six.
      14: Forced, and it opens seat 2's other number.
      15: A partner's pass costs little when the other partner is about to go out.
      16: Seat 1 covers the six with the last one that seat 2 does not hold.
      17: Six sixes are down and the seventh is seat 2's last piece. Nobody can take this end away.
      18: The 0-0 has had two chances, and seat 4 spoilt both.
      19: It changes nothing, as a partner's pips will not be counted.
      20: A move here would at least have cut the loss.
      21: >-
        The opponents hold 11 and 3, so the team scores 14. Seat 4's 15 pips are ignored; under Foster's rule
        for pairs they would have lost the hand.
