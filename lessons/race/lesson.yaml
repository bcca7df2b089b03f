tab: race
minutes: 20
steps:
  problem:
    show: {setup: article, point: stage, figures: {population: 20, solvers: 19, measure: 8.92}}
  genes:
    show: {setup: article, point: breeding, figures: {genes: 6}}
  blend:
    show: {setup: article, generation: 2, phase: cross, point: breeding}
    predict: {figure: better, options: [..4, 5..14, 15..]}
    run: {phase: play, point: population, figures: {better: 1, children: 20, measure: 8.74}}
  falls:
    show: {setup: article, generation: 2, point: chart}
    predict: {figure: falls, options: [0, 1..4, 5..]}
    run: {generation: 30, figures: {falls: 12, measure: 7.36}}
  walls:
    show: {setup: article, generation: 2, point: stage, figures: {wall-hits: 50}}
    predict: {figure: wall-hits, options: [..5, 6..49, 50..]}
    run: {generation: 30, figures: {wall-hits: 101}}
  diversity:
    show: {setup: article, point: population}
    predict: {figure: diversity, options: [67.., 33..66, ..32]}
    run: {generation: 5, point: diversity, figures: {diversity: 8}}
  beyond:
    show: {setup: article, generation: 30, figures: {measure: 7.36}}
    predict: {figure: measure, options: [..7, 7.001..7.35, 7.36..]}
    run: {setup: blx, point: chart, figures: {measure: 7.31}}
  luck:
    show: {setup: article, generation: 30, point: stage, figures: {measure: 7.36}}
    predict: {figure: measure, options: [..7.3, 7.301..7.42, 7.421..]}
    run: {seed: 3, figures: {measure: 7.47}}
  challenge:
    show: {setup: article}
    challenge:
      goal: {record: ..7.1, games: ..1000}
      keep: [level, seed, encoding]
      solution: {setup: rule, set: {nudge-size: 0.1, mutation-rate: 0.6}, generation: 34}
