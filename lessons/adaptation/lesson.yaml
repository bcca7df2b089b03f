format: 2
tab: race
minutes: 15
steps:
  variation:
    show: {setup: bodies, level: speedway, point: population, figures: {population: 30}}
  inheritance:
    show: {setup: bodies, level: speedway, generation: 2, phase: cross, child: 26, point: breeding}
  mutation:
    show: {setup: bodies, level: speedway, generation: 2, phase: mutate, child: 26, point: breeding}
  selection:
    show: {setup: bodies, level: speedway, point: population}
    predict: {figure: engine, options: [67.., 34..66, ..33]}
    run: {generation: 30, look: parade, figures: {generation: 30, engine: 84}}
  trade-off:
    show: {setup: bodies, beside: speedway}
    predict: {figure: best-tyres, options: [..45, 46..]}
    run: {generation: 30, figures: {best-tyres: 100, beside-best-tyres: 32, best-engine: 38, beside-best-engine: 84}}
  for-what:
    show: {setup: bodies, beside: speedway, generation: 30, figures: {measure: 7.4, beside-measure: 9.2}}
    predict: {figure: moved-measure, options: [..9.2, 9.3..]}
    run: {generation: 31, swap: 30, figures: {moved-measure: 12.2, beside-moved-measure: 10.9}}
  again:
    show: {setup: bodies, beside: speedway, swap: 30, generation: 60, figures: {generation: 60, measure: 9.3, beside-measure: 7.4}}
  drift:
    show: {setup: bodies, seed: 109, generation: 30, look: parade, figures: {engine: 41, length: 2}}
  design:
    show: {setup: bodies, generation: 30, look: garage}
  nature:
    show: {setup: bodies, beside: speedway, generation: 30}
