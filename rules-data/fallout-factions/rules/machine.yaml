title: Machine
aliases: [machine perk]
points:
  - A Machine passes Confusion Tests, takes no Chems and ignores Radiation Tokens.
related: [gunners/turret, radiation-token]
