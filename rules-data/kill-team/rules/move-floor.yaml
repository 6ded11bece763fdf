title: Minimum Move
aliases: [move floor]
points:
  - text: In the core rules, no change takes an operative's Move below ${move-floor}".
    asks: [minimum move stat, move reduced below 4 inches]
related: [bheta-decima/swimming-movement, injured]
