title: Dash
points:
  - Dash costs 1 AP and moves an operative up to a flat 3", whatever its Move.
  - An operative can't climb during a Dash.
related: [bheta-decima/swimming, measuring]
