format: 1
title: The basket fills, and is claimed
about: >-
  Two hands in a row. The first is blocked, so everyone pays into the basket; the winner of the second takes
  it all. Watch how the players count the six cards that bear each number.
constructed: yes
ruleset: 1762-cards
hands:
  - deal:
      - 6-5 6-3 5-5 5-3 5-2
      - 6-1 5-4 4-2 4-1 3-3
      - 6-6 6-2 4-3 3-2 3-1
      - 6-4 4-4 2-2 2-1 1-1
    stock: 5-1
    leader: 1
    moves: 5-5 5-4 1-3 4-4 3-5 4-1 pass 1-1 5-6 6-1 pass 1-2 2-5
    notes:
      0: >-
        The one card left over, 5-1, starts the line. Nothing is out of play, so any card that you cannot see
        is in an opponent's hand. Seat 1 holds four of the six fives.
      1: >-
        A double fits only one number, which makes it the hardest kind of card to be rid of. This one also
        keeps the five open for three more.
      2: >-
        Seat 2 covers the five and opens a four, with two more fours in hand. All the remaining fives now
        belong to seat 1.
      3: Either 3-1 or 4-3 would open a three. This way seat 3 keeps the 4-3, which fits both ends.
      4: Seat 4 was dealt three doubles, and takes the first chance to shed one.
      5: >-
        This is the kind of attack that the journal describes. Seat 1 brings back the five, and can count that
        the last two fives are its own. Nobody else can touch that end.
      6: The others must now share a single end. Seat 2 opens a one there, with the 6-1 ready to follow.
      7: Seat 3 spent its only one at move 3. There is no stock to draw from, so the turn is simply lost.
      8: A second double gone. The end still shows a one, which suits the 2-1.
      9: Seat 1 has no one, and may not pass while a card fits. It has to give up its private end.
      10: >-
        The card fits either end. Laid on the six, it shuts out the 6-6 and leaves ones at both ends, with
        only the 2-1 left to match them.
      11: >-
        Had the six stayed open, seat 3 could have laid 6-6 or 6-2. It is left with four cards, more than
        anyone else.
      12: All six cards that bear a one are now down, so the other end is dead for the rest of the hand.
      13: >-
        Seat 1 has no other move, and the last five kills this end too. Being one card from home earns
        nothing. All four pay a counter for each card, and nine counters go into the basket.
  - deal:
      - 6-6 6-5 6-3 5-2 3-3
      - 6-2 5-5 4-4 2-1 1-1
      - 5-4 5-3 5-1 4-2 4-1
      - 6-4 6-1 4-3 3-1 2-2
    stock: 3-2
    leader: 2
    moves: 2-1 1-4 3-1 pass 4-4 1-5 4-6 6-6 5-5 5-4 6-1 pass 1-1 4-2 2-2 2-5 pass 5-3
    notes:
      0: >-
        The lead moves one seat to the right, and nine counters wait for whoever goes out. Seat 3 is the only
        player without a double.
      1: Seat 2 has three doubles to worry about, and opens a one in the hope of laying the 1-1.
      2: The one is covered at once. Seat 3 opens a four, and holds two more of them.
      3: Seat 4 cannot know it, but the three was seat 1's only way in.
      4: Seat 1 has by far the most pips. In 1762 that does no harm, but falling a card behind does.
      5: >-
        Both 4-4 and 1-1 fit, and each would cost the same single counter if left in hand. Only one can go in
        a turn.
      6: The 1-1 is stranded again. Each of seat 3's three remaining cards fits one of these ends.
      7: Seat 4 opens a six and keeps the 6-1 for it. The 4-3 would have left nothing that fitted.
      8: >-
        Four of seat 1's five cards suddenly fit. The double goes first, as the others have two numbers each
        to get out by.
      9: Seat 2 reasons the same way, and lets the 6-2 wait.
      10: >-
        This opens a four for the 4-2. Seat 3's last two cards show four different numbers, the best spread
        possible.
      11: Seat 4 remembers move 4, and sets up the very ends on which seat 1 passed.
      12: Nobody ever draws, so a number that a player lacked once is lacking for the whole hand.
      13: The last of the three doubles is gone, and seat 2 is the first to be down to one card.
      14: >-
        Forced, and dangerous: it opens the two that seat 2 needs.
      15: A double leaves its end as it was, so seat 2 is still on course.
      16: Seat 1's only move takes the two away just in time, and hands the game to someone else.
      17: The 6-2 would have fitted on either of the last two turns.
      18: >-
        Five counters come from the other players and nine from the basket. The blocked hand has made this one
        worth nearly three times as much.
