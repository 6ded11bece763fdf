title: Cover
points:
  - A target is in cover when intervening terrain is in its control range, but never within 2" of the shooter.
  - A target in cover keeps one defence die as a normal success.
related: [bheta-decima/markers-cover, heavy-light, obscured]
