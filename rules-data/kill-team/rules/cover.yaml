title: Cover
points:
  - text: A target is in cover when intervening terrain is in its control range, but never within 2" of the shooter.
    asks: [when an operative is in cover, cover within 2 inches of the shooter]
  - text: A target in cover keeps one defence die as a normal success.
    asks: [benefit of cover, cover save retains a defence die]
related: [bheta-decima/markers-cover, heavy-light, obscured]
