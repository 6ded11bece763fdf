title: Vantage
aliases: [vantage terrain]
points:
  - text: Operatives can stand on Vantage terrain, which also counts as Light.
    asks: [vantage counts as light terrain]
  - text: Shooting from Vantage at a target with an Engage order gives Accurate 1 if the target is 2" lower, or Accurate 2 if it is 4" lower.
    asks: [bonus for shooting from vantage, accurate from height, benefit of vantage]
related: [bheta-decima/targeting-gantry, bheta-decima/markers-vantage, bheta-decima/gantry]
