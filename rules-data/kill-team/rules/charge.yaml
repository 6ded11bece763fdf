title: Charge
points:
  - text: Charge costs 1 AP and moves an operative up to its Move plus ${charge-bonus}".
    asks: [how far a charge goes, charge cost, charge distance]
  - text: A Charge needs an Engage order, and must end in an enemy's control range.
    asks: [charge on a conceal order, where a charge must end]
related: [bheta-decima/swimming-movement, bheta-decima/climb-condenser, control-range, orders]
