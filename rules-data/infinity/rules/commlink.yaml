title: Commlink (core skill)
points:
  - text: Exactly one trooper in a Reinforcement list has Commlink, and it is in the Main Section.
    asks: [commlink skill]
  - text: Commlink's cost is already in the trooper's profile, so never add a tax for it.
    asks: [add the commlink tax to the profile, commlink cost is included]
related: [bams/reinforcements, list-limits]
