title: Guard
points:
  - text: Guard costs 1 AP and counts as a Shoot action.
    asks: [guard cost, guard is a shoot action]
  - text: Our sources differ on whether Guard exists outside close-quarters killzones.
    asks: [guard outside close quarters]
related: [bheta-decima/swimming]
