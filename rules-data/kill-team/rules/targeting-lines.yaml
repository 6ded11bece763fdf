title: Targeting lines
points:
  - text: Targeting lines run from one point of the shooter's base, which the shooter picks, to every facing part of the target's base.
    asks: [how to draw targeting lines, where targeting lines start]
related: [bheta-decima/targeting-hazardous, bheta-decima/targeting-gantry]
