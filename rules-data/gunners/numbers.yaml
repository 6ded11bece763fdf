# Resource Points for each piece, by the name of its rule.
prices:
  radio-beacon: 4
  small-wall: 1
  turret: 3
  large-wall: 2
  forward-deployment-point: 3
  minefield: 2
  rad-barrels: 2
# Not in the source. D1025/fallout-faction-menager and Navapraditar/FalloutFactionsListBuilder agree on it.
tiers:
  1: 4
  2: 8
  3: 12
placement-zone: 4
minefield:
  explosive-dice: 1
  cut-the-wire-dice: 2
  harm: 2
