title: Fall Back
points:
  - text: Fall Back costs 2 AP and moves an operative up to its Move.
    asks: [fall back cost, how far a fall back goes]
  - text: A Fall Back starts inside an enemy's control range and ends outside it.
    asks: [where a fall back must end, when to fall back]
related: [bheta-decima/swimming-movement, control-range]
