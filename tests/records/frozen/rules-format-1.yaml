# Frozen: this file must load, with the same values, in every release. Never edit it.
format: 1
title: A frozen game
date: 1900 to 1901
summary: It uses each key of format 1.
reconstruction: All of it is made up for the tests.
look: bone
sources:
  - {id: notebook, short: A test notebook, first: "1900"}
base:
  name: modern-draw
  variant: no
  readings: empty-boneyard
  note: Only for its reading; every value is given below.
rules:
  set: {value: 1-1 to 7-7, status: attested, source: notebook, place: p. 1}
  players: {value: [4, 2], status: reported, source: notebook, place: p. 1}
  sides: {value: alone, status: inferred, source: notebook, place: p. 1, note: No partner is named.}
  direction: {value: right, status: borrowed, source: lalanne-2025, place: "part 5, rule 6"}
  deal: &ours {value: leave 4, status: editorial, by: the tests, note: To try the form.}
  leader: {value: lot, status: attested, source: notebook, place: p. 2}
  opening: {value: turn-up, status: attested, source: notebook, place: p. 2}
  next-leader: {value: winner, status: attested, source: notebook, place: p. 2}
  matching: {value: equal, status: attested, source: notebook, place: p. 2}
  doubles: {value: across, status: attested, source: notebook, place: p. 2}
  ends: {value: spinner, status: attested, source: notebook, place: p. 2}
  stuck: {value: draw, status: attested, source: notebook, place: p. 2}
  reserve: {value: last 1, status: attested, source: notebook, place: p. 2}
  free-draw: {value: yes, status: attested, source: notebook, place: p. 2}
  extra-turn: {value: after-double, status: attested, source: notebook, place: p. 2}
  play-scoring: {value: fives, status: attested, source: notebook, place: p. 3}
  play-points: {value: one-each, status: attested, source: notebook, place: p. 3}
  out-winner: {value: player, status: attested, source: notebook, place: p. 3}
  out-score: {value: others-pips, status: attested, source: notebook, place: p. 3}
  block-winner: {value: fewest-pips, status: attested, source: notebook, place: p. 3}
  block-score: {value: all-pips, status: attested, source: notebook, place: p. 3}
  tie: {value: fewest-pieces, status: attested, source: notebook, place: p. 3}
  rounding: {value: nearest 5, status: attested, source: notebook, place: p. 3}
  match: {value: 3 hands, status: attested, source: notebook, place: p. 3}
for-players:
  2:
    deal: {value: 7 each, status: attested, source: notebook, place: p. 1}
readings:
  teams:
    summary: Four play as partners.
    players: 4
    rules:
      sides: {value: partners, status: attested, source: notebook, place: p. 4}
    for-players:
      4:
        deal: *ours
