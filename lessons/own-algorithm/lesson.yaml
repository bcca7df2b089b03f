format: 2
tab: compare
minutes: 90
steps:
  random:
    show: {compare: [maze/table, maze/rule], level: narrows, seeds: 10, budget: 2000, finished: true, point: runs}
    answer: records
  climb:
    show: {compare: [maze/table, maze/rule], level: narrows, seeds: 10, budget: 2000, finished: true, point: runs}
    answer: records
  breed:
    show: {compare: [maze/table, maze/rule], level: narrows, seeds: 10, budget: 2000, finished: true, point: runs}
    answer: records
  where:
    show: {compare: [maze/table, maze/rule], level: narrows, seeds: 10, budget: 2000, finished: true, point: runs}
    answer: words
