format: 1
title: Jie Long
date: today
other-names:
  - name: Connect the Dragon
    source: polovynka
    place: introduction
  - name: 接龍
    language: zh-Hant
    source: polovynka
    place: introduction
where:
  name: China
  regions: Asia
  source: polovynka
  place: introduction
look: modern
summary: >-
  A Chinese game, whose name means “connect the dragon”. The line grows at one end only, and whoever
  cannot match lays a piece face down. At the end every two players compare their discards, and the
  heavier pays the difference. Ce Deng is nearly the same game, with some payments doubled.
reconstruction: >-
  The rules are Polovynka's. The direction and the lie of doubles are from Anthony Kam's memory of
  the sister game Tsair Deng, which he warns is more than ten years old.

rules:
  set:
    value: chinese
    status: attested
    source: polovynka
    place: Basic rules
  players:
    value: 4, 3 or 2
    status: attested
    source: polovynka
    place: Smaller amount of players
  sides:
    value: alone
    status: inferred
    source: polovynka
    place: Points calculation
    note: In the example each of four players settles with each of the others.
  direction:
    value: right
    status: borrowed
    source: pagat-tsair-deng
    place: The Play
    note: Polovynka mentions this direction only for passing on the lead.
  deal:
    value: 8 each
    status: attested
    source: polovynka
    place: Basic rules
    note: >-
      The deal for four. The new deal for a player with seven doubles belongs to Ce Deng, and is not
      played here.
  leader:
    value: lot
    status: attested
    source: polovynka
    place: Basic rules
  opening:
    value: any-piece
    status: attested
    source: polovynka
    place: Basic rules
    note: The leader says which half is open.
  matching:
    value: equal
    status: attested
    source: polovynka
    place: Basic rules
  doubles:
    value: in-line
    status: borrowed
    source: pagat-tsair-deng
    place: The Play
  ends:
    value: one
    status: attested
    source: polovynka
    place: Basic rules
  stuck:
    value: discard
    status: attested
    source: polovynka
    place: Basic rules
  play-scoring:
    value: none
    status: inferred
    source: polovynka
    place: Points calculation
    note: The settlement is given in full, and all of it comes at the end of a hand.
  going-out:
    value: everyone
    status: attested
    source: polovynka
    place: Basic rules
  out-winner:
    value: lighter-side
    status: attested
    source: polovynka
    place: Basic rules
  out-score:
    value: settle-differences
    status: attested
    source: polovynka
    place: Points calculation
    note: In his example, counts of 2, 12, 34 and 18 win 58 and 18, and lose 70 and 6.
  block-winner:
    value: fewest-pips
    status: attested
    source: polovynka
    place: Basic rules
  block-score:
    value: settle-differences
    status: attested
    source: polovynka
    place: Points calculation
  tie:
    value: earliest
    status: attested
    source: polovynka
    place: Points calculation
    note: >-
      Where differences are paid, equal counts pay each other nothing, and this only names the
      winner.
  match:
    value: 1 hand
    status: inferred
    source: polovynka
    place: Points calculation
    note: Each hand is paid for by itself. At a table that plays on, the winner leads the next.

for-players:
  3:
    deal:
      value: 10 each
      status: attested
      source: polovynka
      place: Smaller amount of players
      note: Two pieces stay face down.
  2:
    deal:
      value: 16 each
      status: attested
      source: polovynka
      place: Smaller amount of players

readings:
  two-ends:
    summary: The line grows at both ends.
    rules:
      ends:
        value: two
        status: attested
        source: polovynka
        place: Basic rules
        note: He says that Jie Long is played either way.

  one-chip:
    summary: Each loser pays the winner one chip, whatever the difference.
    rules:
      out-score:
        value: one-point
        status: attested
        source: polovynka
        place: Points calculation
        note: He offers this as a simpler way to settle, and credits it to the Korean game.
      block-score:
        value: one-point
        status: attested
        source: polovynka
        place: Points calculation
        note: He offers this as a simpler way to settle.
      paid-by:
        value: every-loser
        status: attested
        source: polovynka
        place: Points calculation
