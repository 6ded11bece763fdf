title: Climbing
points:
  - A climb costs its height, rounded up, and never less than 2".
  - The step onto the platform is paid on top of the climb.
related: [bheta-decima/gantry, bheta-decima/condenser, bheta-decima/climb-condenser]
