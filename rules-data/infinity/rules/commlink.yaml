title: Commlink (core skill)
points:
  - Exactly one trooper in a Reinforcement list has Commlink, and it is in the Main Section.
  - Commlink's cost is already in the trooper's profile, so never add a tax for it.
related: [bams/reinforcements, list-limits]
