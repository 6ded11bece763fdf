title: Heavy and Light terrain
aliases: [heavy, light, heavy terrain, light terrain]
points:
  - Heavy and Light terrain can both give cover, but only Heavy terrain obscures.
related: [bheta-decima/condenser, bheta-decima/gantry, cover, obscured]
