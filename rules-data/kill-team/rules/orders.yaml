title: Engage and Conceal
aliases: [engage, conceal, engage order, conceal order, orders]
points:
  - text: A target with an Engage order must be visible. A target with a Conceal order must be visible and not in cover.
    asks: [difference between engage and conceal, target a concealed operative in cover]
  - text: An operative with a Conceal order can't Shoot or Charge.
    asks: [shoot on a conceal order, which actions conceal prevents]
related: [bheta-decima/swimming-obscured, cover]
