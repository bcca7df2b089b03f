description: Eight blind cars on the dogleg.
world: maze
level: dogleg
seed: 11
fitness: progress
encoding: tape
tape-length: 150
population: 8
elites: 1
selection: tournament
tournament-size: 2
crossover: two-point
mutation: bit-flip
mutation-rate: 0.03
