# Distances are in inches.
swimming:
  move-penalty: 2
  obscured-beyond: 6
  obscured-beyond-on-conceal: 4
blocking-hazard: 4
climb:
  gantry: 2
  condenser-from-gantry: 2
  condenser-from-floor: 4
maps: 6
terrain:
  short-gantries: 2
  medium-gantries: 4
  long-gantries: 2
  condensers: 1
