title: Machine
aliases: [machine perk]
points:
  - text: A Machine passes Confusion Tests, takes no Chems and ignores Radiation Tokens.
    asks: [machines and radiation, machines use chems, machine's confusion test]
related: [gunners/turret, radiation-token]
