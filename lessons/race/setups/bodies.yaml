description: The car evolves with its driver. Five more genes size its engine, tyres, wing, bumpers and length.
world: race
level: twisty
seed: 111
generations: 50
fitness: lap-speed

encoding: rule
body: evolved

population: 30
scheme: generational
elites: 1
siblings: 1
selection: tournament
tournament-size: 4
crossover: uniform
mutation: nudge
mutation-rate: 0.3
nudge-size: 0.15
