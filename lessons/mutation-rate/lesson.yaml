format: 2
tab: compare
minutes: 25
steps:
  which-rate:
    show:
      sweep: maze/tape
      level: hairpins
      set: {window: false}
      vary: {mutation-rate: [0, 0.001, 0.01, 0.05, 0.2]}
      seeds: 10
      budget: 2000
    predict: {figure: winner, options: [1, 2..3, 4..5, 0]}
    run: {figures: {winner: 3, seeds: 10}}
  both-ends:
    show: {sweep: maze/tape, level: hairpins, set: {window: false}, vary: {mutation-rate: [0, 0.001, 0.01, 0.05, 0.2]}, seeds: 10, budget: 2000, finished: true}
    answer: words
  repeat-it:
    show: {sweep: maze/tape, level: hairpins, set: {window: false}, vary: {mutation-rate: [0.002, 0.005, 0.01, 0.02]}, seeds: 10, budget: 2000}
    own-seed: true
    answer: conclusion
  champion:
    tab: maze
    show: {setup: table, set: {training-levels: 8, population: 10, mutation-rate: 0}}
    own-seed: true
    answer: run
