description: Keeps the fastest car of every driving style, from clean drivers to wall-bouncers.
world: race
level: twisty
seed: 1
generations: 50
fitness: lap-speed

encoding: rule

population: 20
scheme: map-elites
niche-draws: 1
crossover: blx
blx-alpha: 1
mutation: nudge
mutation-rate: 0.3
nudge-size: 0.1
