title: Gantry pillars
aliases: [pillars, pillar positions]
points:
  - A short gantry has one pillar, in the middle.
  - A medium gantry has two pillars, at its ends.
  - A long gantry has one pillar in the middle and two at its ends.
  - Pillars detach from their gantry. Unless something says otherwise, they stand in these positions and are never stacked.
readings:
  - '"On each end" means one pillar at each end, so a short gantry has 1, a medium 2 and a long 3.'
related: [gantry, killzone-register]
terms: [kill-team/heavy-light]
picture:
  file: gantry-pillars.png
  description: From the side, a short gantry with a middle pillar, a medium one with a pillar at each end, and a long one with all three.
