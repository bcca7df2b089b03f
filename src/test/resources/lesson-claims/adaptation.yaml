mutation:
  - {says: 'Mutation brings new variation', generation: 15, against: {mutation-chance: 0}, more: diversity}
  - {says: 'It takes no notice of what the car could use', follows: 'A nudge is drawn from the random stream alone'}
selection:
  - {says: 'Selection did that: when every car has the same chance, engines end smaller', set: {elites: 0}, against: {selection: random}, more: engine}
trade-off:
  - {says: ['Wide tyres grip in bends, but roll less freely', 'A large engine is strong, but heavy'], test: world.race.CarPartsTest.aLargerPartIsBetterAtOneThingAndWorseAtAnother}
  - {says: 'so the track made the difference', against: {level: speedway}, more: tyres}
  - {says: 'so the track made the difference', against: {level: speedway}, less: engine}
for-what:
  - {says: 'Each wins at home', answers: true, test: experiment.BodyMeasurementsTest.afterASwapEachPopulationTakesTheOtherBody}
again:
  - {says: ['have larger engines and narrower tyres', 'went the opposite way'], test: experiment.BodyMeasurementsTest.afterASwapEachPopulationTakesTheOtherBody}
drift:
  - {says: 'The engine ends much as it did there before', holds: {engine: 30..50}}
  - {says: 'Length hardly changes a lap', test: experiment.BodyMeasurementsTest.lengthHardlyChangesALapAndEndsAnywhere}
  - {says: 'not every trait is an adaptation', against: {level: speedway}, alike: length}
  - {says: 'The cars that happened to breed passed theirs on', against: {scheme: random-search}, less: length-spread}
