title: Control range
points:
  - Something is in an operative's control range if it is visible and within 1".
related: [bheta-decima/climb-condenser, bheta-decima/markers-cover, cover]
