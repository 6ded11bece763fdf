title: Harm
points:
  - text: A model holds at most 3 Harm, or 4 in Power Armor.
    asks: [harm limit on a model, harm in power armor]
  - text: Each point of Harm on a model gives its attackers a Bonus Die.
    asks: [effect of harm, bonus dice from harm]
related: [gunners/minefield, gunners/turret]
