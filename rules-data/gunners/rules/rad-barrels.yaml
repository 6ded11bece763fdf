title: Rad Barrels
aliases: [barrels, radiation barrels, rads]
page: 56
points:
  - Rad Barrels are a Radiation Token, and follow the core rules for one.
  - Rad Barrels cost ${prices.rad-barrels} Resource Points.
notes:
  - text: A Radiation Token gives −1 Endurance within 3", and several stack.
    from: the core rules (one source)
related: [placement, resource-points]
terms: [fallout-factions/radiation-token]
calculator: budget
