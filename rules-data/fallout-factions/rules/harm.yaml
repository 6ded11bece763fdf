title: Harm
points:
  - A model holds at most 3 Harm, or 4 in Power Armor.
  - Each point of Harm on a model gives its attackers a Bonus Die.
related: [gunners/minefield, gunners/turret]
