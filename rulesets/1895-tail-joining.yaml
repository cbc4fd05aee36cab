format: 1
title: Tail-joining
date: 1895
other-names:
  - name: Kkro-ri Pout-tchi-ki
    source: domino-play-tail-joining
    place: title
  - name: Kko-li-but-i-gi
    source: polovynka
    place: introduction
  - name: 꼬리붙이기
    language: ko
    source: polovynka
    place: introduction
where:
  name: Korea
  regions: Asia
  source: domino-play-tail-joining
  place: paragraph 1
look: bone
summary: >-
  Kko-ri-pout-tchi-ki, a Korean game with the Chinese set. The line grows at one end only, and
  whoever cannot match lays a piece face down. The heaviest discards pay a stake to the lightest,
  and among four so do any others over 30.
reconstruction: >-
  Culin lists the game in 1895, and we have his page on the pieces, but not the one with its rules.
  They come from two modern pages: Polovynka's, which cites Culin but treats three games together,
  and one on Domino-Play that names no source. The direction and the lie of doubles are from a
  Chinese game of the same family.

rules:
  set:
    value: chinese
    status: attested
    source: culin-1895
    place: pp. 521–522, Korean Dominoes
    note: >-
      He describes a Korean set of 32 in ivory, with the ones and fours in red. Under the game of
      Ho-hpai, he names the eleven pieces that come twice.
  players:
    value: 4 or 3
    status: reported
    source: domino-play-tail-joining
    place: paragraph 1
    note: >-
      The usual numbers. Two may play, but this page gives them eight pieces each and Polovynka
      twelve.
  sides:
    value: alone
    status: inferred
    source: domino-play-tail-joining
    place: paragraph 4
    note: Single players pay and are paid.
  direction:
    value: right
    status: borrowed
    source: pagat-tsair-deng
    place: The Play
    note: Neither page gives this game a direction. Kam gives this one for Chinese games.
  deal:
    value: 8 each
    status: reported
    source: domino-play-tail-joining
    place: paragraph 2
  leader:
    value: named-piece
    status: reported
    source: domino-play-tail-joining
    place: paragraph 3
    note: Only this page has the rule. Polovynka draws lots in all three of his games.
  opening:
    value: any-piece
    status: reported
    source: domino-play-tail-joining
    place: paragraph 3
    note: The leader calls the number that is to be played to.
  named-piece:
    value: 5-2
    status: reported
    source: domino-play-tail-joining
    place: paragraph 3
    note: It is called koan-a, as it is by Culin.
  no-double:
    value: heaviest
    status: editorial
    by: this archive
    note: It is never needed while the 5-2 is dealt.
  matching:
    value: equal
    status: reported
    source: polovynka
    place: Basic rules
  doubles:
    value: in-line
    status: borrowed
    source: pagat-tsair-deng
    place: The Play
  ends:
    value: one
    status: reported
    source: polovynka
    place: Basic rules
    note: He says that the Korean game never has two.
  stuck:
    value: discard
    status: reported
    source: polovynka
    place: Basic rules
  play-scoring:
    value: none
    status: inferred
    source: domino-play-tail-joining
    place: paragraph 4
    note: The settlement is given in full, and all of it comes at the end of a hand.
  going-out:
    value: everyone
    status: reported
    source: polovynka
    place: Basic rules
  out-winner:
    value: lighter-side
    status: reported
    source: polovynka
    place: Basic rules
  out-score:
    value: one-point
    status: reported
    source: polovynka
    place: Points calculation
    note: The stake is agreed beforehand. We write it as one point.
  block-winner:
    value: fewest-pips
    status: reported
    source: polovynka
    place: Basic rules
  block-score:
    value: one-point
    status: reported
    source: polovynka
    place: Points calculation
    note: The stake is agreed beforehand. We write it as one point.
  tie:
    value: earliest
    status: reported
    source: polovynka
    place: Points calculation
    note: He says it of games that are paid in chips. We also let it decide who is the heaviest.
  paid-by:
    value: worst and any over 30
    status: reported
    source: polovynka
    place: Points calculation
    note: Domino-Play confines the rule about 30 to four players.
  match:
    value: 1 hand
    status: inferred
    source: domino-play-tail-joining
    place: paragraph 4
    note: Each hand is paid for by itself, and no total is kept.

for-players:
  3:
    left-out:
      value: 3-3, 4-4, 5-5 and 6-6
      status: reported
      source: polovynka
      place: Smaller amount of players
      note: Both copies of each go, which leaves 24 pieces.
    paid-by:
      value: worst
      status: reported
      source: domino-play-tail-joining
      place: paragraph 4
