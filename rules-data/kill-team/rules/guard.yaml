title: Guard
points:
  - Guard costs 1 AP and counts as a Shoot action.
  - Our sources differ on whether Guard exists outside close-quarters killzones.
related: [bheta-decima/swimming]
