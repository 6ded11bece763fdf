title: Maps
aliases: [map pack]
points:
  - The map pack has ${maps} maps. Roll one D6 for a random map, or pick the one you like best.
  - The maps are made for Preliminary Ops (in the Kill Team Core Book) and for Approved Ops (sold separately).
  - The maps are fitted to this variant's rules and its changes to objective markers.
  - On this killzone you may agree to use one or more optional rules for objective markers, which are Vantage, Cover and Miniatures.
readings:
  - The legal marker set-ups are none, Vantage, Cover, both of those, or Miniatures alone. All are off unless agreed.
related: [killzone-register, markers-vantage, markers-cover, markers-miniatures]
terms: [kill-team/missions]
calculator: roll-map
