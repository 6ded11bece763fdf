title: Get Moving
points:
  - text: Get Moving moves a model 8", or 12" for one more Fatigue.
    asks: [how far get moving goes, move distance in fallout, extra fatigue to move further]
related: [gunners/minefield, fatigue]
