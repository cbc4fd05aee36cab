format: 1
title: Parlour game
date: today
base: {name: modern-draw}
rules:
  deal:
    value: 3 each
    status: borrowed
    source: st-sernin-1820
    place: rule #4, p. 12
