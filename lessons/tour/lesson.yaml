format: 2
tab: start
minutes: 45
steps:
  cars:
    show: {setup: maze/six-cars, seed: 697, generation: 17, look: time-lapse}
  genes:
    show: {setup: maze/six-cars, seed: 697, point: population, figures: {genes: 12}}
  fitness:
    show: {setup: maze/six-cars, seed: 697, point: population, figures: {percent: 29}}
  selection:
    show: {setup: maze/six-cars, seed: 697, generation: 2, phase: select, point: breeding}
  cut:
    show: {setup: maze/six-cars, seed: 697, generation: 2, phase: cross, point: breeding}
  blind-flip:
    show: {setup: maze/six-cars, seed: 697, generation: 2, phase: mutate, point: breeding, figures: {strikes: 1}}
    predict: {figure: better, options: [4.., ..3]}
    run: {phase: play, point: population, figures: {better: 1}}
  again:
    show: {setup: maze/six-cars, seed: 697, generation: 17, look: time-lapse, figures: {solved-generation: 17}}
  by-lot:
    show: {setup: maze/six-cars, seed: 697, generation: 17, point: stage}
    predict: {figure: runs-solved-by-lot, options: [11.., ..10]}
    run: {generation: 40, look: controls, figures: {runs-solved: 18, runs-solved-by-lot: 1, runs-solved-random: 6}}

  breakout:
    tab: breakout
    show: {setup: article, point: breeding}
  practice:
    show: {setup: article, point: stage, figures: {generation: 1, measure: 4}}
    predict: {figure: measure, options: [5.., 4, ..3]}
    run: {generation: 9, figures: {generation: 9, measure: 4}}
  slow:
    show: {setup: article, set: {milestone: 0}, generation: 100, look: time-lapse, figures: {generation: 100, measure: 9}}
  cleared:
    show: {setup: tape, generation: 64, look: time-lapse, figures: {solved-generation: 64, measure: 33}}

  platformer:
    tab: platformer
    show: {setup: whole-tape, generation: 100, look: time-lapse, figures: {generation: 100, percent: 24}}
  blind:
    show: {setup: whole-tape, generation: 100, phase: mutate, child: 57, point: breeding, figures: {generation: 100, children: 98, worse: 83}}
  protect:
    show: {setup: window, generation: 29, phase: window, point: breeding}
    predict: {figure: percent, options: [35.., ..34]}
    run: {generation: 149, phase: play, look: time-lapse, figures: {solved-generation: 149, percent: 100}}

  maze:
    tab: maze
    show: {setup: article, frame: 14, point: stage}
  network:
    show: {setup: article, frame: 36, point: breeding}
  exit:
    show: {setup: article, generation: 4, look: time-lapse, figures: {solved-generation: 4}}
  wide-room:
    show: {setup: article, level: room, seed: 3, point: stage}
    predict: {figure: percent, options: [100, ..99]}
    run: {generation: 30, look: time-lapse, point: chart, figures: {percent: 44, frames: 1500}}
  progress:
    show: {setup: article, level: room, seed: 3, set: {fitness: progress}, generation: 30, look: time-lapse, figures: {generation: 30, solvers: 9, population: 10}}

  race:
    tab: race
    show: {setup: article, seed: 258, frame: 1020, point: stage, figures: {solved-generation: 1}}
  numbers:
    show: {setup: article, seed: 258, frame: 1190, point: breeding, figures: {genes: 6, measure: 9.71}}
  blend:
    show: {setup: article, seed: 258, generation: 2, phase: cross, frame: 1900, point: breeding}
  laps:
    show: {setup: article, seed: 258, generation: 21, look: time-lapse, figures: {generation: 21, measure: 7.23}}
  uses:
    show: {setup: article, seed: 258, generation: 21, point: breeding}
