format: 1
title: Draw Dominoes
date: today
summary: The usual game today, in which a player who cannot match draws from the boneyard.
rules:
  set: {value: 0-0 to 6-6, status: attested, source: encyclopedia, place: paragraph 1}
  players: {value: "2, 3, 4", status: attested, source: encyclopedia, place: paragraph 2}
  direction: {value: left, status: attested, source: encyclopedia, place: paragraph 2}
  deal: {value: 5 each, status: attested, source: encyclopedia, place: paragraph 2}
  leader: {value: highest-double, status: attested, source: encyclopedia, place: paragraph 2}
  opening: {value: highest-double, status: attested, source: encyclopedia, place: paragraph 2}
  matching: {value: equal, status: attested, source: encyclopedia, place: paragraph 2}
  stuck: {value: draw, status: attested, source: encyclopedia, place: paragraph 3}
  reserve: {value: last 2, status: attested, source: encyclopedia, place: paragraph 3}
  out-winner: {value: player, status: attested, source: encyclopedia, place: paragraph 4}
  out-score: {value: others-pips, status: attested, source: encyclopedia, place: paragraph 4}
  block-winner: {value: fewest-pips, status: attested, source: encyclopedia, place: paragraph 4}
  block-score: {value: difference, status: attested, source: encyclopedia, place: paragraph 4}
  match: {value: 100 points, status: attested, source: encyclopedia, place: paragraph 4}
for-players:
  2:
    deal: {value: 7 each, status: attested, source: encyclopedia, place: paragraph 2}
