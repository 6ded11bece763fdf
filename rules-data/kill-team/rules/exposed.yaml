title: Exposed
aliases: [exposed terrain]
points:
  - text: Exposed terrain never counts as intervening.
    asks: [exposed terrain gives cover]
related: [bheta-decima/condenser, cover]
