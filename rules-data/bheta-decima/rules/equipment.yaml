title: Equipment
aliases: [equipment placement]
points:
  - You may set up equipment on Vantage terrain, and within 2" of Accessible terrain.
  - This overrides the usual restrictions on where equipment goes.
related: [gantry, condenser]
terms: [kill-team/vantage, kill-team/accessible]
