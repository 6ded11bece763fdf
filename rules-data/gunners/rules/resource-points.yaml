title: Resource Points
aliases: [rp, resource points limit]
page: 55
points:
  - A Gunners crew gains Resource Points equal to its Tier's Resource Points Limit, and spends them on Terrain pieces to place on the Battlefield.
  - The points are gained as the Starting Positions step begins, before any model is placed.
  - Gunners have Resource Points instead of Ploys and Ploy Tokens, which they don't use.
  - Resource Points that you don't spend are lost. They never carry over to another game.
notes:
  - text: The limit is ${tiers.1} Resource Points at Tier 1, ${tiers.2} at Tier 2 and ${tiers.3} at Tier 3.
    from: two fan crew builders (not in the source)
readings:
  - Points are spent afresh before every game, and have nothing to do with Caps.
  - You may buy several copies of a piece.
related: [placement, radio-beacon, turret]
terms: [fallout-factions/standard-ploys]
calculator: budget
