description: The rule on 16 generated tracks, so that it suits no one track alone.
world: race
level: twisty
training-levels: 16
seed: 6339
generations: 39
fitness: lap-speed

encoding: rule

population: 17
scheme: generational
elites: 1
selection: tournament
tournament-size: 3
crossover: blx
mutation: nudge
mutation-rate: 0.3
nudge-size: 0.05
