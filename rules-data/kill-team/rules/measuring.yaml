title: Measuring a move
aliases: [measuring, rounding up]
points:
  - Each straight leg of a move rounds up to a whole inch by itself, so 0.5" and then 2.75" costs 4".
related: [bheta-decima/swimming-movement, climbing]
calculator: swim
