title: Charge
points:
  - Charge costs 1 AP and moves an operative up to its Move plus ${charge-bonus}".
  - A Charge needs an Engage order, and must end in an enemy's control range.
related: [bheta-decima/swimming-movement, bheta-decima/climb-condenser, control-range, orders]
