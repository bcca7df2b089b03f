format: 2
tab: race
minutes: 20
steps:
  problem:
    show: {setup: article, seed: 258, point: stage, figures: {population: 20, solvers: 20, measure: 9.71}}
  genes:
    show: {setup: article, seed: 258, point: breeding, figures: {genes: 6}}
  blend:
    show: {setup: article, seed: 258, generation: 2, phase: cross, child: 1, point: breeding}
    predict: {figure: better, options: [..4, 5..14, 15..]}
    run: {phase: play, child: 13, point: population, figures: {better: 1, children: 20, measure: 9.68}}
  upward:
    show: {setup: article, seed: 258, generation: 2, point: chart}
    predict: {figure: falls, options: [0, 1..]}
    run: {generation: 30, look: time-lapse, figures: {falls: 14, measure: 7.24}}
  wall-hits:
    show: {setup: article, seed: 258, generation: 2, point: stage, figures: {hits-a-lap: 12}}
    predict: {figure: hits-a-lap, options: [..1, 2..]}
    run: {generation: 30, figures: {hits-a-lap: 23}}
  outside:
    tab: compare
    show: {compare: [race/article, race/blx], budget: 600, point: runs, figures: {winner: 0, seeds: 20, measure-1: 7.29, measure-2: 7.18}}
  challenge:
    tab: race
    show: {setup: article, seed: 258}
    challenge:
      goal: {record: ..7.1, games: ..1000}
      keep: [level, seed, encoding]
      solution: {setup: rule, generation: 52}
