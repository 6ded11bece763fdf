title: "Restricted Targeting: gantries"
aliases: [gantry footprint, targeting past a gantry]
points:
  - Between an operative on Vantage terrain and one on the killzone floor, neither is a valid target for the other if a gantry's footprint lies between them.
  - Ignore the footprint of a gantry that the shooter or the target is on or in, unless the targeting line crosses that footprint a second time.
  - The footprint of a gantry means the gantry together with the area beneath it.
  - Draw targeting lines to see whether a gantry's footprint lies between two operatives.
readings:
  - Connected gantries have one footprint.
  - When both operatives are on Vantage terrain, neither targeting restriction applies.
related: [targeting-hazardous, gantry]
terms: [kill-team/vantage, kill-team/targeting-lines]
calculator: target
picture:
  file: targeting-gantry.png
  description: From above, a line from Vantage to the floor. The shooter's own gantry is ignored. Another gantry, or its own a second time, blocks the shot.
