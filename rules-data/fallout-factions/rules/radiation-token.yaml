title: Radiation Token
points:
  - text: A Radiation Token gives −1 Endurance within 3", and several stack (one source).
    asks: [effect of radiation, radiation tokens stack, radiation range, radiation lowers endurance]
related: [gunners/rad-barrels, machine]
