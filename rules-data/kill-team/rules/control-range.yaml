title: Control range
points:
  - text: Something is in an operative's control range if it is visible and within 1".
    asks: [how far control range is, control range needs visibility]
related: [bheta-decima/climb-condenser, bheta-decima/markers-cover, cover]
