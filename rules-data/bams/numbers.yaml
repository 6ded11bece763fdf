guided-bonus: 6
natural-born-warrior-levels: 2
reinforcements:
  main: { points: 240, swc: 4.5, groups: 1 }
  reinforcement: { points: 100, swc: 2, groups: 1 }
  commlinks: 1
