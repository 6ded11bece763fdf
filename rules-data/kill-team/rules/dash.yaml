title: Dash
points:
  - text: Dash costs 1 AP and moves an operative up to a flat 3", whatever its Move.
    asks: [how far a dash goes, dash cost, dash distance when injured]
  - text: An operative can't climb during a Dash.
    asks: [climb during a dash]
related: [bheta-decima/swimming, measuring]
