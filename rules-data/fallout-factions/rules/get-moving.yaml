title: Get Moving
points:
  - Get Moving moves a model 8", or 12" for one more Fatigue.
related: [gunners/minefield, fatigue]
