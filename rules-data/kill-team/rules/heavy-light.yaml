title: Heavy and Light terrain
aliases: [heavy, light, heavy terrain, light terrain]
points:
  - text: Heavy and Light terrain can both give cover, but only Heavy terrain obscures.
    asks: [difference between heavy and light terrain, light terrain obscures, which terrain obscures]
related: [bheta-decima/condenser, bheta-decima/gantry, cover, obscured]
