title: Engage and Conceal
aliases: [engage, conceal, engage order, conceal order]
points:
  - A target with an Engage order must be visible. A target with a Conceal order must be visible and not in cover.
  - An operative with a Conceal order can't Shoot or Charge.
related: [bheta-decima/swimming-obscured, cover]
