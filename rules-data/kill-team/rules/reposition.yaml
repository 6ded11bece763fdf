title: Reposition
points:
  - text: Reposition costs 1 AP and moves an operative up to its Move.
    asks: [how far a reposition goes, reposition cost]
  - text: An operative can't Reposition from inside an enemy's control range.
    asks: [reposition while in control range]
related: [bheta-decima/swimming-movement, measuring, control-range]
