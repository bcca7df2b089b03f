description: Six cars of twelve genes, so that every gene is on the screen.
world: maze
level: bend
seed: 5699
generations: 30
fitness: progress

encoding: tape
tape-length: 12

population: 6
scheme: generational
elites: 0
selection: roulette
crossover: one-point
mutation: bit-flip
mutation-rate: 0.08
