world: breakout
encoding: table
fitness: blocks
population: 5
crossover: one-point
mutation-rate: 0.02
