title: Accessible
aliases: [accessible terrain]
points:
  - Operatives can move through Accessible terrain for an extra 1".
related: [bheta-decima/gantry, bheta-decima/condenser, bheta-decima/equipment]
