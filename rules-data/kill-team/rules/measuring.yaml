title: Measuring a move
aliases: [measuring, rounding up]
points:
  - text: Each straight leg of a move rounds up to a whole inch by itself, so 0.5" and then 2.75" costs 4".
    asks: [round up a move, measure a move around corners]
related: [bheta-decima/swimming-movement, climbing]
calculator: swim
