title: Major, Minor and Decorative Terrain
aliases: [terrain classes, major terrain, minor terrain, decorative terrain]
points:
  - Major Terrain is buildings, Minor Terrain is walls and the like, and the rules ignore Decorative Terrain.
related: [gunners/placement]
