title: Turret
aliases: [sentry gun, sentry, gun turret, sentry turret]
page: 56
points:
  - text: A Turret joins your crew as a Friendly Grunt model, on a 30mm base.
    asks: [turret's base size, turret counts as a crew model, turret is a grunt, turret is terrain or a model,
      turret is friendly]
  - text: A Turret costs ${prices.turret} Resource Points.
    asks: [turret cost, cost of a turret in rp]
  - text: The only Action that a Turret can make is Open Fire.
    asks: [turret moves, which actions a turret has, turret opens fire, turret fights in melee,
      turret does anything but shoot, gun that shoots by itself, turret is fixed in place,
      move the turret after placing it]
  - text: A Turret can't Suffer Harm.
    asks: [harm a turret, turret takes harm, shoot at a turret]
  - text: A Turret has the Machine Innate Perk.
    asks: [turret's perks, turret is a machine]
readings:
  - text: Being unable to Suffer Harm doesn't make a Turret immune to Injury.
    asks: [injure a turret, turret is immune to injury]
  - text: The source doesn't give the Turret's profile, so we can't state its statistics or weapon.
related: [placement, resource-points]
terms: [fallout-factions/machine, fallout-factions/open-fire, fallout-factions/harm]
calculator: budget
