format: 1
title: Piquet voleur
date: 1780
other-names:
  - name: Domino voleur
    source: lalanne-2025
    place: part 4, note 6
where:
  name: Paris
  regions: France
  source: fournier-1780
  place: extract in part 4
  note: The notice says so of Domino in general, and adds “and elsewhere”.
look: bone
summary: >-
  The game for four in Fournier's booklet, played in two teams seated crosswise as at Whist. It was
  later renamed Domino voleur.
reconstruction: >-
  Only the name, the four players and the two crossed teams are reported. The deal is borrowed from
  1801, the reckoning of a block from 1914, and the score for going out is ours. The rest follows
  our reconstruction of the booklet's main game.

base:
  name: 1780-twenty-eight
  variant: yes
  readings: free-lead, full-count, french
  source: lalanne-2025
  place: part 4, note 6
  note: Lalanne reports it as the booklet's form of the game for four in teams.

rules:
  players:
    value: 4
    status: reported
    source: lalanne-2025
    place: part 4, note 6
  sides:
    value: partners
    status: reported
    source: lalanne-2025
    place: part 4, note 6
    note: Seats 1 and 3 play against seats 2 and 4.
  deal:
    value: 6 each
    status: borrowed
    source: strutt-1801
    place: pp. 322–323, Domino
    note: >-
      Strutt is the nearest witness to a deal for four with this set, though he names no partners.
      Four pieces stay unused. Our main game of 1780 gives four players five each, because it
      follows the encyclopedia, which has no game for partners to lend to this one.
  out-score:
    value: others-pips
    status: editorial
    by: this archive
    note: >-
      No scoring for teams is reported. We stay close to the game for single players: both
      opponents' pips are scored, and the partner's do not count.
  block-winner:
    value: fewest-pips
    status: borrowed
    source: foster-1914
    place: pp. 605–611, The Block Game
    note: Partners add their pips together, as in Foster's game for two pairs.
  block-score:
    value: difference
    status: borrowed
    source: foster-1914
    place: pp. 605–611, The Block Game
    note: Foster's lighter pair scores the difference between the two pairs.

readings:
  seven-each:
    summary: Seven pieces each, so that the whole set is dealt.
    rules:
      deal:
        value: 7 each
        status: borrowed
        source: every-boys-book-1869
        place: pp. 685–688, Whist Dominoes
        note: The partners of 1869 take the whole set between them.

  five-each:
    summary: Five pieces each, as four players take today.
    rules:
      deal:
        value: 5 each
        status: borrowed
        source: encyclopedia
        place: paragraph 2
        note: The modern deal for four, which leaves eight pieces unused.
