title: Vantage
aliases: [vantage terrain]
points:
  - Operatives can stand on Vantage terrain, which also counts as Light.
  - Shooting from Vantage at a target with an Engage order gives Accurate 1 if the target is 2" lower, or Accurate 2 if it is 4" lower.
related: [bheta-decima/targeting-gantry, bheta-decima/markers-vantage, bheta-decima/gantry]
