description: Keeps the earliest tape to reach each place, and goes on from there. It has no pit rule and no window.
world: platformer
level: dead-end
seed: 1
generations: 1000
fitness: arrival

encoding: tape

population: 20
scheme: map-elites
niche-draws: 10
crossover: none
mutation: new-ending
mutation-scope: played
burst-length: 16
rewind: 30
ending-length: 140
