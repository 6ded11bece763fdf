title: Radio Beacon
aliases: [beacon, radio]
page: 55
points:
  - A Radio Beacon lets the crew use one Ploy, either a Standard Ploy or one from elsewhere, such as a Scenario Ploy.
  - A Radio Beacon costs ${prices.radio-beacon} Resource Points.
  - Once a Radio Beacon has been used, mark it with a face-down Ploy Token beside it.
  - The Lucky Charm Perk doesn't work with Radio Beacons.
  - A Radio Beacon is Decorative Terrain.
readings:
  - You may buy several Radio Beacons, and each gives one Ploy.
related: [resource-points, placement]
terms: [fallout-factions/standard-ploys, fallout-factions/lucky-charm, fallout-factions/terrain-classes]
calculator: budget
