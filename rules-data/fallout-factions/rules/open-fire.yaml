title: Open Fire
points:
  - text: Open Fire is the ranged attack Action.
    asks: [open fire action]
related: [gunners/turret]
