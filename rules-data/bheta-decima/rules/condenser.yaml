title: Thermometric Condenser
aliases: [condenser]
points:
  - The condenser's roof is Accessible and Vantage terrain.
  - The roof's inner ledge is Exposed and Insignificant terrain, so ignore the small step between the outer and inner roof.
  - The roof's battlements are Light terrain.
  - Apart from its roof, inner ledge and battlements, the condenser is Heavy terrain.
  - Climbing the condenser from the killzone floor counts as a height of ${climb.condenser-from-floor}".
  - Climbing the condenser from a gantry counts as a height of ${climb.condenser-from-gantry}".
readings:
  - The fixed heights are for climbing only, not for drops or Vantage bonuses.
related: [climb-condenser, gantry]
terms: [kill-team/vantage, kill-team/accessible, kill-team/heavy-light, kill-team/exposed, kill-team/insignificant]
calculator: swim
