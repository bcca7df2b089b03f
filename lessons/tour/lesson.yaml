tab: start
minutes: 45
steps:
  cars:
    show: {setup: tiny, point: stage}
  breakout:
    tab: breakout
    show: {setup: article, point: breeding}
