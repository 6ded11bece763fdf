title: "Hazardous area: placement"
aliases: [hazardous placement, partly in the hazardous area]
points:
  - On the killzone floor, an operative can't be placed partly in the hazardous area. Its base goes wholly in or stays wholly out.
notes:
  - text: Officially no base may touch a hazardous area at all. Going in is this variant's change.
    from: the core rules
related: [swimming, swimming-movement]
