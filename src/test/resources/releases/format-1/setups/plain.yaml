world: maze
level: ../lesson/levels/dogleg.yaml
fitness: progress
tape-length: 120
population: 11
elites: 1
mutation-rate: 0.04
