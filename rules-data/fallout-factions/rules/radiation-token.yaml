title: Radiation Token
points:
  - A Radiation Token gives −1 Endurance within 3", and several stack (one source).
related: [gunners/rad-barrels, machine]
