title: Reposition
points:
  - Reposition costs 1 AP and moves an operative up to its Move.
  - An operative can't Reposition from inside an enemy's control range.
related: [bheta-decima/swimming-movement, measuring, control-range]
