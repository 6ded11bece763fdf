title: Minimum Move
aliases: [move floor]
points:
  - In the core rules, no change takes an operative's Move below ${move-floor}".
related: [bheta-decima/swimming-movement, injured]
