title: Killzone register
aliases: [terrain list]
points:
  - The killzone has ${terrain.short-gantries} short gantries, ${terrain.medium-gantries} medium gantries, ${terrain.long-gantries} long gantries and ${terrain.condensers} thermometric condenser.
related: [gantry, condenser, maps]
calculator: roll-map
