title: Accessible
aliases: [accessible terrain]
points:
  - text: Operatives can move through Accessible terrain for an extra 1".
    asks: [cost of moving through accessible terrain]
related: [bheta-decima/gantry, bheta-decima/condenser, bheta-decima/equipment]
