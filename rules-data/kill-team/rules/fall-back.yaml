title: Fall Back
points:
  - Fall Back costs 2 AP and moves an operative up to its Move.
  - A Fall Back starts inside an enemy's control range and ends outside it.
related: [bheta-decima/swimming-movement, control-range]
