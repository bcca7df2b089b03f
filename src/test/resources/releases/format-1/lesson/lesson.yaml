tab: maze
steps:
  look:
    show: {setup: small, point: population, figures: {population: 8, percent: 44}}
  breed:
    show: {setup: small, generation: 2, phase: cross, child: 3, point: breeding, figures: {cut: 50, parent-a: 32.31}}
    predict: {figure: better, options: [0, 1..3, 4..]}
    run: {phase: play, point: chart, figures: {better: 3}}
  spread:
    show: {setup: small, generation: 10, point: diversity, figures: {diversity: 23}}
  yours:
    show: {setup: small, point: goal}
    challenge:
      goal: {solved-games: ..4000}
      keep: [level, seed]
      solution: {set: {population: 30}, generation: 130}
