format: 1
title: >-
  Foster's hand: A blocks the game
about: >-
  The worked example from Foster's Hoyle, with his A in seat 1 and his B in seat 2. He gives three endings. In
  this one B slips, and A wins 7 points by closing the game.
source: foster-1914
place: pp. 605–611, The Block Game
ruleset: 1914-block
hands:
  - deal:
      - 5-4 5-3 5-2 5-0 4-4 4-0 2-0
      - 6-6 6-4 6-3 6-1 6-0 5-1 1-1
    leader: 1
    moves: 5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0
    notes:
      0: >-
        A's hand is the one in Foster's picture. His list of B's is misprinted: it has only six pieces, among
        them A's 5-0, and lacks the 6-4 and 1-1 that B goes on to play. This is the hand that his story needs.
      1: Foster teaches leading from length. A has four fives and three blanks, and this piece opens both.
      2: B answers in kind, opening a six with four more in hand.
      3: A has no six. The two is meant as a bridge back to the blanks, by way of the 2-0.
      4: B has no two with which to break the bridge, and sheds twelve pips instead.
      5: The plan works, and a blank shows again.
      6: Foster has B blunder here on purpose. The 6-1 would have won; this opens a four, and A holds three.
      7: The position is now the one in Foster's second picture.
      8: B's call of “go” tells A that both fours and blanks are safe.
      9: >-
        A makes both ends blank, and with 17 pips against 24 scores 7. Foster expects B to hold about 20, but
        he gives the set 147 pips when it has 168. Four of the unseen pieces that have no four or blank would
        hold 25 on average, so the block is a better bet than he thought.
