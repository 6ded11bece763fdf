title: Gantry
aliases: [gantries]
points:
  - A gantry's floor is Accessible and Vantage terrain.
  - A gantry's pillars are Heavy terrain.
  - Climbing a gantry counts as a height of ${climb.gantry}".
  - Gantries whose floors touch are connected, and count as one terrain feature.
  - A gantry is short, medium or long.
readings:
  - The fixed ${climb.gantry}" is for climbing only, not for drops or Vantage bonuses.
related: [gantry-pillars, targeting-gantry]
terms: [kill-team/vantage, kill-team/accessible, kill-team/heavy-light, kill-team/climbing]
calculator: swim
