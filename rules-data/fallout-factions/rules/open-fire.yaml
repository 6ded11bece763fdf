title: Open Fire
points:
  - Open Fire is the ranged attack Action.
related: [gunners/turret]
