map:
  - {says: 'So every possible driver is a point', follows: 'Two numbers are a point in a plane'}
climbing:
  - {says: 'Blending draws dots together', set: {selection: random}, against: {crossover: none}, less: diversity}
  - {says: 'dots on darker green had more children', against: {selection: random}, more: median}
crossover:
  - {says: 'so the child lands between them', follows: 'The definition of a blend'}
mutation:
  - {says: 'Selection does the climbing', generation: 15, against: {selection: random}, more: median}
low-hill:
  - {says: 'about half of all seeds', holds: {percent: ..99}, in: 6..14}
long-hops:
  - {says: 'Long hops can cross a valley', against: {nudge-size: 0.01}, more: percent}
challenge:
  - {says: 'More first dots', games: 400, against: {population: 50}, less: percent}
