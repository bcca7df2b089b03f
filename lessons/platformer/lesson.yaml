tab: platformer
minutes: 20
steps:
  problem:
    show: {setup: article, point: stage, figures: {population: 100, percent: 17}}
  situations:
    show: {setup: table, level: meadow, point: breeding, figures: {genes: 65536, situations: 4}}
    predict: {figure: solved-generation, options: [..50, 51..1000, 1001..]}
    run: {generation: 20, point: stage, figures: {solved-generation: 20, situations: 18}}
  harder:
    show: {setup: table, point: stage}
    predict: {figure: percent, options: [..49, 50..99, 100]}
    run: {generation: 100, figures: {percent: 37, games: 9802}}
  tape:
    show: {setup: whole-tape, generation: 2, phase: cross, child: 11, point: breeding, figures: {genes: 2000, children: 98}}
  blind:
    show: {setup: whole-tape, generation: 100, phase: mutate, child: 1, point: breeding, figures: {percent: 29}}
    predict: {figure: better, options: [..9, 10..49, 50..]}
    run: {phase: play, figures: {children: 98, better: 2, worse: 84}}
  window:
    show: {setup: window, generation: 40, phase: window, point: breeding, figures: {window-start: 422, stuck: 7}}
    predict: {figure: window-start, options: [..400, 401..450, 451..]}
    run: {generation: 60, figures: {window-start: 305, stuck: 27}}
  hints:
    show: {setup: window, generation: 170, point: stage, figures: {solved-generation: 170}}
    predict: {figure: solved-generation, options: [..60, 61..169, 170..]}
    run: {setup: article, generation: 31, figures: {solved-generation: 31}}
  challenge:
    show: {setup: window}
    challenge:
      goal: {solved-games: ..10000}
      keep: [level, seed, pit-rule, first-actions]
      solution: {set: {population: 30}, generation: 170}
