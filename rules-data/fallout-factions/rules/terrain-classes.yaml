title: Major, Minor and Decorative Terrain
aliases: [terrain classes, major terrain, minor terrain, decorative terrain]
points:
  - text: Major Terrain is buildings, Minor Terrain is walls and the like, and the rules ignore Decorative Terrain.
    asks: [what counts as major terrain, terrain types in fallout]
related: [gunners/placement]
