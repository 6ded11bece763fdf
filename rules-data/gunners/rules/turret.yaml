title: Turret
aliases: [sentry gun, sentry, gun turret]
page: 56
points:
  - A Turret joins your crew as a Friendly Grunt model, on a 30mm base.
  - A Turret costs ${prices.turret} Resource Points.
  - The only Action that a Turret can make is Open Fire.
  - A Turret can't Suffer Harm.
  - A Turret has the Machine Innate Perk.
readings:
  - Being unable to Suffer Harm doesn't make a Turret immune to Injury.
  - The source doesn't give the Turret's profile, so we can't state its statistics or weapon.
related: [placement, resource-points]
terms: [fallout-factions/machine, fallout-factions/open-fire, fallout-factions/harm]
calculator: budget
