title: Climbing
points:
  - text: A climb costs its height, rounded up, and never less than 2".
    asks: [cost of a climb, minimum climb distance, climbing rounds up]
  - text: The step onto the platform is paid on top of the climb.
    asks: [pay for the step at the top of a climb]
related: [bheta-decima/gantry, bheta-decima/condenser, bheta-decima/climb-condenser]
