title: Equipment
aliases: [equipment placement]
asks: [equipment on this killzone]
points:
  - text: You may set up equipment on Vantage terrain, and within 2" of Accessible terrain.
    asks: [place equipment on a gantry, equipment on the condenser roof, equipment near accessible terrain,
      where equipment can be placed, equipment within 2 inches of a gantry, put equipment up top,
      equipment up on a high gantry, ladder against a gantry, barricade on a gantry,
      equipment upstairs or only on the floor, equipment under a gantry, place a barricade up on the roof,
      barricade on vantage, equipment allowed on vantage]
  - text: This overrides the usual restrictions on where equipment goes.
    asks: [usual equipment restrictions still apply, equipment rule overrides the core restrictions]
related: [gantry, condenser]
terms: [kill-team/vantage, kill-team/accessible]
