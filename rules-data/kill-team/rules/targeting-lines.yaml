title: Targeting lines
points:
  - Targeting lines run from one point of the shooter's base, which the shooter picks, to every facing part of the target's base.
related: [bheta-decima/targeting-hazardous, bheta-decima/targeting-gantry]
