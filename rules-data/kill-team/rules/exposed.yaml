title: Exposed
aliases: [exposed terrain]
points:
  - Exposed terrain never counts as intervening.
related: [bheta-decima/condenser, cover]
