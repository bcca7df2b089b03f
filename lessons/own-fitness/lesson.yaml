format: 2
tab: maze
minutes: 30
steps:
  hurry:
    show: {setup: table, level: hairpins, seed: 2, set: {fitness: formula, formula: 100 * progress - frames}, point: stage}
    predict: {figure: percent, options: [100, 20..99, ..19]}
    run: {generation: 20, look: time-lapse, figures: {percent: 2, frames: 9}}
  warmer:
    show: {setup: table, level: labyrinth, seed: 1, set: {population: 50, fitness: formula, formula: 5 - exitDistance}, point: stage}
    predict: {figure: percent, options: [100, ..99]}
    run: {generation: 100, look: time-lapse, figures: {generation: 100, percent: 39}}
  by-the-route:
    show: {setup: table, level: labyrinth, seed: 1, set: {population: 50}, generation: 19, look: time-lapse, figures: {solved-generation: 19}}
  be-outwitted:
    tab: platformer
    show: {setup: table, level: meadow, seed: 1, set: {population: 30, fitness: formula, formula: jumps}, generation: 20, point: stage, figures: {percent: 0, jumps: 20}}
    answer: picture
  own-formula:
    tab: maze
    show: {setup: table, set: {training-levels: 8, fitness: formula, formula: 100 * progress - frames}}
    own-seed: true
    answer: run
  elsewhere:
    show: {setup: table, level: hairpins, seed: 2, set: {fitness: formula, formula: 100 * progress - frames}, generation: 20, point: stage}
    answer: words
